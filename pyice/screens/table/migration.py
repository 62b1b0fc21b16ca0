"""The readers of what earlier releases left, so that the rest of the Table need not know of them.

A game in localStorage is replayed into the store, once. A reply of version 1 is turned into moves.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from pyice.errors import RuleError, SaveError
from pyice.ice.conflict import Conflict
from pyice.ice.habits import dice_to_put_back
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.conflict_moves import PlaceIce, PutBack, Speak
from pyice.ice.table.game import Game
from pyice.play.log import Logged
from pyice.play.move import Move
from pyice.screens.ice.board.pending import pick_for
from pyice.screens.table.games import CARRIED_OVER, old_games
from pyice.screens.table.own_replies import PostVisit
from pyice.screens.table.state import TABS, Table
from pyice.share.table.post import Post
from pyice.widgets import effects
from pyice.widgets.shell import saving
from pyice.widgets.shell.game_files import accepted, import_job, offer_of
from pyice.widgets.shell.jobs import working
from pyice.widgets.widget import Tap

ON_DEMAND = True


def _as_file(tap: Tap, request: str, key: str) -> str:
    answer = tap.store.ask(request, key)
    if "fault" in answer:
        raise SaveError(answer["fault"])
    return str(answer["text"])


def on_migrate(table: Table, tap: Tap) -> Table:
    """The old copy is removed only once the new one has been read back. One that fails stays as it is."""
    keys = old_games(table, tap)
    if not keys:
        return table.doing(effects.later("follow-address"))

    def fail(table: Table, why: str) -> Table:
        table = saving.with_broken(table, keys[0], f"{why} It has been kept as it is.")
        return table.showing("games").doing(effects.later("migrate"))

    def finish(table: Table, tap: Tap, campaign: Campaign, game_id: str) -> Table:
        offer = offer_of(table, tap.store, campaign, game_id)
        table = accepted(table, tap.store, offer) if offer else saving.adopted(table, campaign, game_id)
        return table.doing(effects.later("migrated", keys[0]))

    try:
        job = import_job(table, tap.store, _as_file(tap, "old-game", keys[0]), finish)
    except SaveError as error:
        return fail(table, str(error))
    return working(table, tap, replace(job, label="Bringing your saved game up to date", fail=fail))


def on_migrated(table: Table, tap: Tap) -> Table:
    """The game has been stored by now."""
    place = tap.store.ask("migrated", tap.value, table.key)
    if place and place[0] in TABS:
        return table.doing(effects.later("migrate-place", json.dumps(place)))
    return table.doing(effects.later("migrate"))


def on_migrate_place(table: Table, tap: Tap) -> Table:
    """On its own, as it is sent again if its screen must be fetched, and the old copy may be gone."""
    tab, screen, subject, draft = json.loads(tap.value)
    table = replace(table.showing(screen, subject), tab=tab)
    for name, text in draft:
        table = table.choosing(name, text)
    return table.doing(effects.later("migrate"))


def on_carry_old(table: Table, tap: Tap) -> Table:
    def finish(table: Table, tap: Tap, campaign: Campaign, game_id: str) -> Table:
        return saving.adopted(table, campaign, game_id).telling(CARRIED_OVER)

    return working(table, tap, import_job(table, tap.store, _as_file(tap, "old-cast", tap.value), finish))


def with_half_made_put_back(table: Table, visit: PostVisit) -> Table:
    """The second release kept a choice of dice that was not final as the last request of her reply."""
    move = visit.post.requests[-1].move if visit.last_moves else None
    if not isinstance(move, PutBack):
        return table
    table = replace(table, visit=visit.undone())
    return table.choosing(*pick_for(table.seat, move))


def take_old_replies(campaign: Campaign, posts: Sequence[Post]) -> tuple[Campaign, list[str]]:
    """As `take_replies`, for links of version 1."""
    refusals = []
    for post in posts:
        try:
            campaign = _caught_up(campaign, post.game)
        except RuleError as error:
            refusals.append(f"This link is stale: {error}.")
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
        if ours.step == "put-back" and seat.name in theirs.has_chosen:
            # What her standing orders chose is in every link, and is no choice of hers.
            ordered = member.habit and wanted.put_back == dice_to_put_back(seat.drawn, member.habit)
            if not ordered and (seat.put_back != wanted.put_back or seat.name not in game.has_chosen):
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
    return [
        (seat.name, () if seat.sack is None and which == "drawn" else getattr(seat, which)) for seat in seats
    ]


def _placed(conflict: Conflict) -> list[list[int]]:
    return [sorted(group.ice) for hand in conflict.hands for group in hand.groups]


TAPS = {"carry-old": on_carry_old}
EVENTS = {"migrate": on_migrate, "migrated": on_migrated, "migrate-place": on_migrate_place}
