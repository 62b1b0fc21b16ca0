"""Taking the players' replies into the referee's game."""

from collections.abc import Sequence
from dataclasses import replace

from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.ice.conflict import Conflict
from pyice.ice.habits import dice_to_put_back
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.conflict_moves import PlaceIce, PutBack, Speak
from pyice.ice.table.game import Game
from pyice.play.authority import Request, take
from pyice.play.log import Logged
from pyice.play.move import Move
from pyice.share.table.post import Post


def take_replies(campaign: Campaign, posts: Sequence[Post]) -> tuple[Campaign, list[str]]:
    """The same as `take_reply`, for a stretch of a thread in the order of its posts."""
    requests: list[Request] = []
    for post in posts:
        requests += [one for one in post.requests if one.id not in [known.id for known in requests]]
    # A player who has chosen her dice twice has changed her mind.
    withdrawn = [
        one.id
        for at, one in enumerate(requests)
        if any(_withdraws(later, one) for later in requests[at + 1 :])
    ]
    refusals: list[str] = []
    for post in posts:
        standing = tuple([one for one in post.requests if one.id not in withdrawn])
        campaign, refused = take_reply(
            campaign, post if standing == post.requests else replace(post, requests=standing)
        )
        refusals += [text for text in refused if text not in refusals]
    return campaign, refusals


def _withdraws(later: Request, asked: Request) -> bool:
    is_same_choice = (later.actor, later.revision) == (
        asked.actor,
        asked.revision,
    ) and asked.id not in later.after
    return is_same_choice and isinstance(later.move, PutBack) and isinstance(asked.move, PutBack)


def take_reply(campaign: Campaign, post: Post) -> tuple[Campaign, list[str]]:
    """The game with each of the link's moves that can be taken, and why each of the rest cannot."""
    refusals = []
    if not post.revision:
        try:
            return _caught_up(campaign, post.game), []
        except RuleError as error:
            return campaign, [f"This link is stale: {error}."]
    for asked in post.requests:
        try:
            campaign = take(campaign, asked, ScriptedDice([]))
        except RuleError as error:
            name = "".join([one.name for one in post.players if one.key == asked.actor])
            refusals.append(f"{name}’s move cannot be taken. {error}")
    return campaign, refusals


def _caught_up(campaign: Campaign, theirs: Game) -> Campaign:
    """A link of version 1 has no moves, only the conflict that they left, so they are worked out from it."""
    game, later = campaign.game, theirs.under_way()
    if theirs.conflicts > game.conflicts:
        raise RuleError("it is from a conflict that this copy of the game has not reached")
    if game.conflict is None or theirs.conflicts < game.conflicts:
        raise RuleError("that conflict is over")
    if _dice(game.conflict, "drawn") != _dice(later, "drawn"):
        raise RuleError("the dice have been drawn again since it was made")
    if later.step == "put-back" and game.conflict.step != "put-back":
        raise RuleError("the dice have been rolled since it was made")
    if later.step != "put-back" and any(
        _dice(game.conflict, of) != _dice(later, of) for of in ("faces", "kept")
    ):
        raise RuleError("its faces are not those on the Table now")
    while (found := _next_move(campaign.game, theirs)) is not None:
        # Recorded as it is: whoever made it was asked, standing orders or not.
        campaign = campaign.record(Logged(found[1], found[0]))
    ours = campaign.game.under_way()
    if ours.spoken != later.spoken or _placed(ours) != _placed(later):
        raise RuleError("other choices have been made at the Table since")
    return campaign


def _next_move(game: Game, theirs: Game) -> tuple[str, Move] | None:
    ours, later = game.under_way(), theirs.under_way()
    for at, (seat, wanted) in enumerate(zip(ours.conflictees, later.conflictees)):
        member, due, hand = game.member(seat.name), ours.next_statement, ours.hands[at]
        if member.role != "player":
            continue
        if ours.step == "put-back" and seat.name in theirs.settled:
            # What her standing orders chose is in every link, and is no choice of hers.
            ordered = member.habit and wanted.put_back == dice_to_put_back(seat.drawn, member.habit)
            if not ordered and (seat.put_back != wanted.put_back or seat.name not in game.settled):
                return member.key, PutBack(seat.name, wanted.put_back)
        for group, iced in zip(hand.groups, later.hands[at].groups) if ours.placing == at else ():
            for die, face in enumerate(hand.loose_ice):
                if iced.ice.count(face) > group.ice.count(face):
                    return member.key, PlaceIce(seat.name, group.characteristic, die)
        word = later.spoken[len(ours.spoken) : len(ours.spoken) + 1]
        if due and due.seat == at and word and word[0] in [group.characteristic for group in ours.choices]:
            return member.key, Speak(word[0], theirs.said[len(ours.spoken)])
    return None


def _dice(conflict: Conflict, which: str) -> list[object]:
    """A mook's words are left out, as the referee may pick them while the players are choosing."""
    seats = conflict.conflictees
    return [(one.name, () if one.sack is None and which == "drawn" else getattr(one, which)) for one in seats]


def _placed(conflict: Conflict) -> list[list[int]]:
    return [sorted(group.ice) for hand in conflict.hands for group in hand.groups]
