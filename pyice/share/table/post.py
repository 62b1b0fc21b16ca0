"""Play by post: a conflict that goes from hand to hand as a link, and back to the referee's Table.

A link has the dice drawn and rolled so far, and the players' own sacks. Only the Table throws dice, and
it takes nothing from a link but the players' choices.
"""

from dataclasses import dataclass, replace

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.links import pack
from pyice.errors import LinkError, RuleError
from pyice.ice.conflict import Conflict
from pyice.ice.table.actions import PROSE_LENGTH, Action, prose
from pyice.ice.table.game import Game
from pyice.ice.table.play import apply
from pyice.share.ice.conflict_links import conflict_data, read_conflict
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.report import Heading, Items, Line, Paragraph, Report, Strong
from pyice.share.table.save_file import read_id
from pyice.text import clean_name, listed

POST = "post"


@dataclass(frozen=True)
class Post:
    """A conflict as its players may see it.

    Attributes:
        game_id: The game that it belongs to.
        game_name: What that game is called.
        number: Which of the game's conflicts it is.
        rerolls: How often it has been rolled again.
        conflict: The conflict.
        hidden: The seats of the referee's recurring characters, whose sacks are left out.
        settled: The seats whose players have said which dice they put back.
        said: The words typed for each statement so far.
    """

    game_id: str
    game_name: str
    number: int
    rerolls: int
    conflict: Conflict
    hidden: tuple[int, ...]
    settled: tuple[int, ...]
    said: tuple[str, ...]

    @property
    def players(self) -> tuple[int, ...]:
        """The seats that are not the referee's."""
        seats = enumerate(self.conflict.conflictees)
        return tuple([at for at, seat in seats if seat.sack is not None and at not in self.hidden])

    @property
    def awaited(self) -> tuple[int, ...]:
        """The players whose choice is due. Empty when the next move is the referee's."""
        conflict, due = self.conflict, self.conflict.next_statement
        if conflict.step == "put-back":
            return tuple([seat for seat in self.players if seat not in self.settled])
        return tuple([seat for seat in self.players if seat == (due.seat if due else conflict.placing)])

    @property
    def waiting_for(self) -> str:
        """Whose move it is, in words."""
        return listed([self.conflict.conflictees[seat].name for seat in self.awaited]) or "the referee"

    @property
    def progress(self) -> list[int]:
        """Greater for a later link of the same game."""
        conflict = self.conflict
        if conflict.step == "put-back":
            return [self.number, 0, len(self.settled), 0]
        return [self.number, 1 + self.rerolls, _ice_placed(conflict), len(conflict.spoken)]

    def put_back(self, seat: int, indexes: tuple[int, ...]) -> "Post":
        """A player chooses dice to put back. It counts once she has `settle`d."""
        return replace(self, conflict=self.conflict.put_back(self._player(seat), indexes))

    def settle(self, seat: int) -> "Post":
        return replace(self, settled=tuple(sorted({*self.settled, self._player(seat)})))

    def place_ice(self, seat: int, characteristic: str, die: int) -> "Post":
        return replace(self, conflict=self.conflict.place_ice(self._player(seat), characteristic, die))

    def speak(self, characteristic: str, text: str) -> "Post":
        due = self.conflict.next_statement
        if due:
            self._player(due.seat)
        return replace(self, conflict=self.conflict.speak(characteristic), said=(*self.said, prose(text)))

    def _player(self, seat: int) -> int:
        if seat not in self.players:
            raise RuleError("That choice is the referee’s.")
        return seat


def post_of(game_id: str, game: Game) -> Post:
    """The conflict under way, to be sent to its players."""
    conflict = game.under_way()
    members = list(enumerate([game.member(seat.name) for seat in conflict.conflictees]))
    hidden = tuple([at for at, one in members if one.role == "referee"])
    settled = tuple([at for at, one in members if one.role == "player" and one.name in game.settled])
    return Post(game_id, game.name, game.conflicts, game.rerolls, conflict, hidden, settled, game.said)


def post_link(post: Post) -> str:
    """The fragment of the link."""
    return pack(POST, post_data(post))


def post_data(post: Post) -> list[object]:
    """A stored format: add only at the end."""
    conflict = conflict_data(post.conflict, post.hidden)
    return [post.game_id, post.game_name, post.number, post.rerolls, conflict, post.settled, post.said]


def read_post(data: Data) -> Post:
    game_id, name, number, rerolls, conflict, settled, said = data.row(7)
    shared = read_conflict(conflict)
    with data:
        if shared.conflict.step == "draw":
            raise conflict.fault("Its dice have not been drawn.")
        words = [prose(one.text(PROSE_LENGTH)) for one in said.row(len(shared.conflict.spoken))]
        seats = settled.wholes(0, len(shared.conflict.conflictees) - 1, limits.CONFLICTEES)
        called = clean_name(name.text())
        counts = number.whole(), rerolls.whole()
    return Post(read_id(game_id), called, *counts, shared.conflict, shared.hidden, seats, tuple(words))


def post_report(post: Post) -> Report:
    """What to paste into the thread: the conflict, what has been said, and whose move it is."""
    conflict = post.conflict
    report = conflict_report(conflict, post.hidden)
    blocks = list(report.blocks)
    turns = conflict.order.statements if conflict.spoken else ()
    said: list[Line] = [
        [Strong(turn.speaker), ": " + words.replace("\n", " ")]
        for turn, words in zip(turns, post.said)
        if words
    ]
    if said:
        blocks += [Heading("Statements"), Items(said)]
    blocks.append(Paragraph([Strong("Waiting for"), f": {post.waiting_for}."]))
    return Report(report.title, blocks, "Carry on from here")


def catch_up(game: Game, post: Post) -> list[Action]:
    """The actions that bring the players' choices into the game. Raises `LinkError` for a stale link."""
    ours, theirs = game.conflict, post.conflict
    if post.number > game.conflicts:
        raise LinkError("This link is from a conflict that this copy of the game has not reached.")
    if ours is None or post.number < game.conflicts:
        raise _stale("that conflict is over")
    if _dice(ours, "drawn") != _dice(theirs, "drawn"):
        raise _stale("the dice have been drawn again since it was made")
    players = post_of(post.game_id, game).players
    if theirs.step == "put-back":
        if ours.step != "put-back":
            raise _stale("the dice have been rolled since it was made")
        return _put_backs(game, post, players)
    if _dice(ours, "faces") != _dice(theirs, "faces") or _dice(ours, "kept") != _dice(theirs, "kept"):
        raise _stale("its faces are not those on the Table now")
    if post.progress < post_of(post.game_id, game).progress:
        raise _stale("the conflict has moved on since it was made")
    actions: list[Action] = []
    while (move := _next_move(game.under_way(), post, players)) is not None:
        actions.append(move)
        game = apply(game, move)
    ours = game.under_way()
    if ours.spoken != theirs.spoken or _placed(ours) != _placed(theirs):
        raise _stale("other choices have been made at the Table since")
    return actions


def _put_backs(game: Game, post: Post, players: tuple[int, ...]) -> list[Action]:
    seats = zip(game.under_way().conflictees, post.conflict.conflictees)
    return [
        {"do": "put-back", "who": ours.name, "indexes": list(theirs.put_back)}
        for at, (ours, theirs) in enumerate(seats)
        if at in players and at in post.settled
        if ours.put_back != theirs.put_back or ours.name not in game.settled
    ]


def _next_move(ours: Conflict, post: Post, players: tuple[int, ...]) -> Action | None:
    theirs, due, seat = post.conflict, ours.next_statement, ours.placing
    if seat is not None and seat in players:
        hand = ours.hands[seat]
        for group, wanted in zip(hand.groups, theirs.hands[seat].groups):
            for die, face in enumerate(hand.loose_ice):
                if wanted.ice.count(face) > group.ice.count(face):
                    return {
                        "do": "place-ice",
                        "who": hand.name,
                        "characteristic": group.characteristic,
                        "die": die,
                    }
    at = len(ours.spoken)
    if due and due.seat in players and at < len(theirs.spoken):
        word = theirs.spoken[at]
        if word in [group.characteristic for group in ours.choices]:
            return {"do": "speak", "characteristic": word, "text": post.said[at]}
    return None


def _dice(conflict: Conflict, which: str) -> list[object]:
    """A mook's words are left out, as the referee may pick them while the players are choosing."""
    return [
        (seat.name, getattr(seat, which) if seat.sack is not None or which != "drawn" else ())
        for seat in conflict.conflictees
    ]


def _placed(conflict: Conflict) -> list[list[int]]:
    return [sorted(group.ice) for hand in conflict.hands for group in hand.groups]


def _ice_placed(conflict: Conflict) -> int:
    return sum([len(faces) for faces in _placed(conflict)])


def _stale(why: str) -> LinkError:
    return LinkError(f"This link is stale: {why}. Nothing has been changed.")
