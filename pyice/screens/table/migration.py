"""Games that the first release left in localStorage. Each is replayed into the store, once."""

import json
from dataclasses import replace

from pyice.errors import SaveError
from pyice.ice.table.campaign import Campaign
from pyice.screens.table.games import CARRIED_OVER, old_games
from pyice.screens.table.state import TABS, Table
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


TAPS = {"carry-old": on_carry_old}
EVENTS = {"migrate": on_migrate, "migrated": on_migrated, "migrate-place": on_migrate_place}
