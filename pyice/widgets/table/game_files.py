"""Games as files, out and in. A file of a game that is here already says how the two stand."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pyice.codec.data import Data
from pyice.codec.files import file_name, format_of
from pyice.errors import SaveError
from pyice.ice.table.campaign import Campaign
from pyice.share.table.save_file import SAVE_FILE, read_id, replay, save_parts
from pyice.share.table.storage import read_stored, stored_pages
from pyice.store.identity import DIVERGED, NEWER, OLDER, RELATIONS, SAME, log_relation, relation_sentence
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.on_demand import part
from pyice.widgets.table import saving
from pyice.widgets.table.jobs import working
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import SITUATIONS, Job, Offer, Table
from pyice.widgets.widget import Effect, Tap

_CHOICES = {NEWER: "Update mine", OLDER: "Open mine", DIVERGED: "Keep both"}


def download_name(table: Table, extension: str) -> str:
    game = table.game
    return file_name(game.name, f"ice-{game.session}-{game.scene}{extension}")


def downloaded(table: Table, name: str, media_type: str) -> Table:
    """Hand over the file that a job has written."""
    return table.doing(effects.download(name, "", media_type)).telling(f"Downloaded as {name}.")


def pieces_reader(table: Table) -> Callable[[Data], Iterator[Data]]:
    """Reads a file's long list, which the loader hands over a piece at a time."""

    def entries(listed: Data) -> Iterator[Data]:
        at = 0
        for piece in listed["pieces"].wholes():
            for value in table.store.ask("piece", piece):
                yield listed.entry(at, value)
                at += 1

    return entries


def import_job(table: Table, text: str, finish: Callable[[Table, Campaign, str], Table]) -> Job:
    """Replays a file, and gives `finish` its game and its id."""
    data = SAVE_FILE.read(text)
    game_id = read_id(data["id"])
    last: list[Campaign] = []
    table.store.need_parts(game_id)

    def steps() -> Iterator[tuple[int, str]]:
        for campaign in replay(
            data, stored_pages(table.store, game_id), pieces_reader(table) if in_pieces else None
        ):
            yield campaign.done, ""
        last.append(campaign)

    in_pieces = isinstance(data["log"].value, dict)
    lists = (data["log"], data["undone"])
    total = sum([one["length"].whole() if in_pieces else len(one.items()) for one in lists])
    return Job("Checking the file", steps(), total, lambda after: finish(after, last[0], game_id))


def offer_of(table: Table, campaign: Campaign, game_id: str) -> Offer | None:
    """How a game stands to the nearest copy of it that is here, if there is one."""
    offers = []
    for document in table.store.all():
        try:
            ours = read_stored(table.store, document) if document.id == game_id else None
            if ours:
                relation = log_relation(campaign, ours)
                sentence = relation_sentence("file", relation, ours.game.name, document.when)
                theirs, mine = [
                    f"session {one.session}, scene {one.scene}" for one in (campaign.game, ours.game)
                ]
                apart = f" The file is at {theirs}, and yours at {mine}." if theirs != mine else ""
                offers.append(Offer(campaign, document, relation, sentence + apart))
        except SaveError:
            continue  # it is listed as a game that cannot be opened
    return min(offers, key=lambda offer: RELATIONS.index(offer.relation)) if offers else None


def accepted(table: Table, offer: Offer) -> Table:
    """Do the sensible thing with it. Nothing is lost: a newer file has every move of ours."""
    if offer.relation in (SAME, OLDER):
        return saving.opened(table, offer.ours)
    replacing = offer.ours if offer.relation == NEWER else None
    return saving.adopted(table, offer.campaign, offer.ours.id, replacing)


def offer_screen(table: Table) -> Child:
    offer = table.offer
    return offer is not None and [
        heading("You have this game already"),
        h("p", offer.sentence),
        offer.relation == NEWER
        and ui.hint("The file has every move of yours, so Undo leads back to where you are."),
        dock(
            ui.button("Open mine", "open-game", offer.ours.key)
            if offer.relation == DIVERGED
            else ui.button("Keep both", "accept", DIVERGED),
            ui.primary(_CHOICES[offer.relation], "accept", offer.relation),
        ),
    ]


def on_import(table: Table, tap: Tap) -> Table:
    if format_of(tap.text) == "pyice-situation":
        return part(SITUATIONS).from_file(table, tap.text)  # type: ignore[no-any-return]
    return working(replace(table, problem=""), import_job(table, tap.text, _imported))


def _imported(table: Table, campaign: Campaign, game_id: str) -> Table:
    offer = offer_of(table, campaign, game_id)
    if offer is None:
        table = replace(saving.adopted(table, campaign, game_id), is_back=True)
        return table.telling(f"{campaign.game.name} is open.")
    if offer.relation == SAME:
        return accepted(table, offer).telling(offer.sentence)
    return replace(table.showing("offer"), offer=offer, say=offer.sentence)


def on_accept(table: Table, tap: Tap) -> Table:
    if table.offer is None:
        return table
    # Another tab may have played on since the offer was made.
    offer = offer_of(table, table.offer.campaign, table.offer.ours.id)
    offer = offer if offer and tap.value != DIVERGED else replace(table.offer, relation=DIVERGED)
    table = accepted(table, offer)
    return table.telling(f"{table.game.name} is open.") if table.campaign else table


def on_export(table: Table, tap: Tap) -> Table:
    name, revision = download_name(table, ".json"), table.document.revision if table.document else ""

    def finish(table: Table) -> Table:
        table = saving.noticing(replace(table, backed_up=(*table.backed_up, revision)))
        return downloaded(
            table.showing("play") if table.screen == "backup" else table, name, "application/json"
        )

    steps = enumerate(save_parts(table.game_id, table.open))
    return working(table, Job("Writing the backup", steps, table.open.length, finish))


def on_rescue(table: Table, tap: Tap) -> Table:
    """Hand over what storage holds of a game that cannot be opened, exactly as it is."""
    return table.doing(Effect("download-stored", (tap.value,)))
