"""Play by post: a conflict that goes from hand to hand as a link, and back to the referee's Table.

A link has the players' view of the conflict at one revision, and the requests that they have made since.
Only the Table throws dice, and it takes nothing from a link but those requests.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.links import pack
from pyice.codec.schema import LINK, TEXT, Many, Maybe, Row
from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.ice.table.campaign import MOVES, RULES, Campaign
from pyice.ice.table.conflicts import as_it_stands, facing_stone
from pyice.ice.table.fields import PROSE_LENGTH, line, prose
from pyice.ice.table.game import Game, Member
from pyice.play.authority import Request, request, take_now, view_for
from pyice.play.log import new_log
from pyice.play.move import ONLOOKER, REFEREE, Move
from pyice.share.ice.conflict_links import conflict_data, read_conflict
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.links import SACK
from pyice.share.report import Heading, Items, Line, Paragraph, Report, Strong
from pyice.share.table.save_file import read_id
from pyice.share.table.snapshot import HABIT
from pyice.text import clean_name, fold, listed

POST = "post"
POST_VERSION = 2
# For each seat: its key if that is not its name, its standing orders, and its sack if changed since the draw.
_SEAT = Row(Maybe(TEXT), Maybe(HABIT), Maybe(SACK))
_REQUESTS = Many(Row(TEXT, MOVES), 2 * limits.CONFLICTEES * limits.DRAW)


@dataclass(frozen=True)
class Post:
    """`view` is the game at `revision`, last changed at the time `made`. A link of version 1 has neither."""

    game_id: str
    view: Game
    revision: str = ""
    made: int = 0
    requests: tuple[Request, ...] = ()

    @cached_property
    def game(self) -> Game:
        """The view as the requests would leave it, by the same rules as at the Table."""
        log = new_log(RULES, self.view)
        for asked in self.requests:
            if asked.actor == REFEREE:
                raise RuleError("That move is the referee’s.")
            log = take_now(log, asked.move, ScriptedDice([]), asked.actor)
        return log.game

    @cached_property
    def seats(self) -> list[Member]:
        return [self.game.member(seat.name) for seat in self.game.under_way().conflictees]

    @property
    def hidden(self) -> tuple[int, ...]:
        """The seats of the referee's recurring characters, whose sacks are left out."""
        return tuple([at for at, one in enumerate(self.seats) if one.role == "referee"])

    @property
    def players(self) -> list[Member]:
        return [one for one in self.seats if one.role == "player"]

    @property
    def awaited(self) -> list[Member]:
        """The players whose choice is due. Empty when the next move is the referee's."""
        conflict = self.game.under_way()
        if conflict.step == "put-back":
            return [one for one in self.players if one.name not in self.game.settled]
        seat = conflict.next_statement.seat if conflict.next_statement else conflict.placing
        return [one for one in self.players if seat is not None and one is self.seats[seat]]

    @property
    def waiting_for(self) -> str:
        """Whose move it is, in words."""
        return listed([one.name for one in self.awaited]) or "the referee"

    def asking(self, *moves: tuple[str, Move]) -> "Post":
        """With more requests, each an actor and her move. Raises `RuleError` if she may not make it."""
        requests = list(self.requests)
        for actor, move in moves:
            requests.append(request(RULES, actor, self.revision, move, requests))
        post = replace(self, requests=tuple(requests))
        post.game.under_way()
        return post


def post_of(game_id: str, campaign: Campaign, made: int = 0) -> Post:
    """The conflict under way, to be sent to its players."""
    campaign.game.under_way()
    return Post(game_id, view_for(campaign, ONLOOKER), campaign.revision, made)


def post_link(post: Post) -> str:
    """The fragment of the link."""
    return pack(POST, post_data(post), POST_VERSION)


def post_data(post: Post) -> list[object]:
    """A stored format: add only at the end."""
    view, conflict = post.view, post.view.under_way()
    settled, seats = [], []
    for at, seat in enumerate(conflict.conflictees):
        one = view.member(seat.name)
        key = one.key if one.role == "player" and one.key != fold(one.name) else None
        sack = one.sack if one.role == "player" and one.sack != seat.sack else None
        seats.append(_SEAT.write((key, one.habit, sack), LINK))
        settled += [at] if one.name in view.settled else []
    dice = conflict_data(conflict, post.hidden)
    shown = [view.name, view.conflicts, view.rerolls, dice, settled, view.said]
    requests = _REQUESTS.write([(one.actor, one.move) for one in post.requests], LINK)
    return [
        post.game_id,
        *shown,
        post.revision,
        post.made,
        seats,
        requests,
        *([view.stakes] if view.stakes else []),
    ]


def read_post(data: Data) -> Post:
    fields = data.row(12, "", 0, None, [], "")
    game_id, name, number, rerolls, shown, settled, said, revision, made, seats, requests, stakes = fields
    shared = read_conflict(shown)
    conflict, cast = shared.conflict, []
    with data:
        if conflict.step == "draw":
            raise shown.fault("Its dice have not been drawn.")
        for at, seat in enumerate(conflict.conflictees):
            given = None if seats.is_none else seats.row(len(conflict.hands))[at]
            key, habit, sack = _SEAT.read(given, LINK) if given else (None, None, None)
            if seat.sack is None or at in shared.hidden:
                member = Member(f" {fold(seat.name)}", seat.who, "referee" if seat.sack else "mook")
            else:
                member = Member(key or fold(seat.name), seat.who, "player").holding(sack or seat.sack)
            cast.append(replace(member, habit=habit))
        view = Game(
            clean_name(name.text()),
            conflict.options,
            tuple(cast),
            conflict=conflict,
            conflicts=number.whole(),
            settled=tuple([cast[at].name for at in settled.wholes(0, len(cast) - 1, limits.CONFLICTEES)]),
            said=tuple([prose(one.text(PROSE_LENGTH)) for one in said.row(len(conflict.spoken))]),
            rerolls=rerolls.whole(),
            stakes=line(stakes.text()),
        )
        facing_stone(view)  # refuses a sack that lacks the dice drawn from it
        post = Post(read_id(game_id), view, revision.text(20), made.whole())
        return post.asking(*_REQUESTS.read(requests, LINK))


def post_report(post: Post) -> Report:
    """What to paste into the thread: the conflict, what has been said, and whose move it is."""
    conflict = as_it_stands(post.game)
    report = conflict_report(conflict, post.hidden)
    stakes = [Paragraph([Strong("At stake"), f": {post.game.stakes}"])] if post.game.stakes else []
    blocks = [*stakes, *report.blocks]
    turns = conflict.order.statements if conflict.spoken else ()
    spoken = [(turn.speaker, words.replace("\n", " ")) for turn, words in zip(turns, post.game.said) if words]
    said: list[Line] = [[Strong(speaker), f": {words}"] for speaker, words in spoken]
    if said:
        blocks += [Heading("Statements"), Items(said)]
    blocks += [Paragraph(why) for why in orders_stopped(post)]
    blocks.append(Paragraph([Strong("Waiting for"), f": {post.waiting_for}."]))
    return Report(report.title, blocks, "Carry on from here")


def orders_stopped(post: Post) -> list[str]:
    """Why each player who has standing orders is being asked after all."""
    facing = facing_stone(post.game) if post.game.under_way().step == "put-back" else []
    why = "Standing orders have stopped for {0}, as rolling these dice would turn {0} to stone."
    return [why.format(one.name) for one in post.awaited if one.habit and one in facing]
