"""One character's screen: awards, her Ice, her odds and her standing orders."""

from dataclasses import replace

from pyice.ice.sense import felt_sentence, sense_range
from pyice.ice.table.cast_moves import SetTruths
from pyice.ice.table.conflict_moves import SetLineUp
from pyice.ice.table.fields import LINE_LENGTH
from pyice.ice.table.flow_moves import Award, DiscardIce, GainIce, GiveIce, UseIce
from pyice.ice.table.game import STANDING_ORDERS, Member
from pyice.screens.ice.board.typed_faces import read_typed
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.sacks import word_chips
from pyice.screens.table.cast import is_about_member, orders_menu, stage_button
from pyice.screens.table.moves import take
from pyice.screens.table.parts import character_view
from pyice.screens.table.state import Table
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.parts import back, heading, words
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

ON_DEMAND = True
_MOST_SHARDS = 30
_ODDS = "pyice.screens.table.odds"


def member_screen(table: Table) -> Child:
    member = table.game.member(table.subject)
    share = not member.offstage and ui.quiet("Share", "share", f"character:{member.name}")
    top = h("div.table-row", back(table.tab), ui.actions(share, ui.quiet("Edit", "edit", member.name)))
    if member.stone:
        told = words(member.last_words or "")
        return [top, heading(f"{member.name}, turned to stone"), words(member.character.history), told]
    label, is_free = "Injuries, and other things that are true", table.game.conflict is None
    truths = ui.field(label, "text", member.character.truths, data_limit=LINE_LENGTH)
    return [
        top,
        heading([emblem(member.name), member.name]),
        _awards(table, member),
        ui.one_field_form("truths", truths, "Save", member.name),
        _ice(table, member),
        is_free and not member.offstage and ui.button(f"A challenge for {member.name} alone", "challenge"),
        stage_button(member),
        STANDING_ORDERS in table.game.aids and orders_menu(member, "Standing orders"),
        ui.disclosure("Sack and history", character_view(member.character)),
        load_module(_ODDS).odds_view(table.game, member)
        if table.chosen("odds")
        else ui.button("Show the odds for this sack", "odds"),
    ]


def _awards(table: Table, member: Member) -> Html:
    bonus = table.chosen("reason") == "bonus"
    reasons = [
        ui.chip("Evocative play", "choose", "reason=", not bonus),
        ui.chip("Bonus die", "choose", "reason=bonus", bonus),
    ]
    word = ui.name_field("Or a new characteristic", "word")
    new = ui.one_field_form("award", word, "Award")
    return h(
        "div.card.stack",
        ui.chips("Award a die for", reasons),
        ui.chips("Tap the characteristic that gains it", word_chips(member.character, "award")),
        bonus and new,
    )


def _shards(table: Table) -> int:
    return min(_MOST_SHARDS, max(1, read_number(table.chosen("shards", "1"), "The number of shards")))


def _ice(table: Table, member: Member) -> Html:
    held, shards = member.sack.ice, _shards(table)
    reach, lacking = sense_range(shards), shards > held
    others = [other for other in table.game.characters if other.key != member.key]
    typed = ui.field(f"Type {counted(shards, 'face')}, then tap Use", "faces", inputmode="numeric")
    return h(
        "div.card.stack",
        ui.setting(
            [h("b", "Ice"), f": {counted(held, 'shard')} held"],
            h(
                "span.setting",
                h("span.hint", "How many?"),
                ui.stepper("Shards", shards, "shards", 1, _MOST_SHARDS),
            ),
        ),
        h(
            "div.table-even",
            ui.button("Use", "ice", "use-ice", form="real-dice", aria_disabled=lacking or None),
            ui.button("Gain", "ice", "gain-ice"),
            ui.button(
                "Give",
                "choose",
                "giving=on",
                aria_disabled=lacking or not others or None,
                aria_expanded=bool(table.chosen("giving")),
            ),
            ui.button("Discard", "ice", "discard-ice", aria_disabled=lacking or None),
        ),
        bool(table.chosen("giving"))
        and ui.chips("Give it to", [ui.chip(other.name, "give-ice", other.name) for other in others]),
        reach is not None
        and not lacking
        and ui.hint(f"Use: a die a shard, and each six adds a black die. {felt_sentence(reach)}"),
        not lacking and ui.disclosure("Use it with real dice", ui.form("use-typed", typed, id="real-dice")),
    )


def on_award(table: Table, tap: Tap) -> Table:
    word, reason = tap.value or tap.field("word"), table.chosen("reason") or "evocative"
    return take(table.without("reason"), tap, Award(table.subject, word, reason), then="play")


def on_truths(table: Table, tap: Tap) -> Table:
    return replace(
        take(table, tap, SetTruths(tap.value, tap.field("text")), then=table.tab), news=(), say="Noted."
    )


def on_odds(table: Table, tap: Tap) -> Table:
    load_module(_ODDS)
    return table.choosing("odds", "on")


def on_shards(table: Table, tap: Tap) -> Table:
    return table.choosing("shards", str(_shards(table) + tap.number))


def on_ice(table: Table, tap: Tap) -> Table:
    if tap.field("faces").strip(" ") or not tap.value:
        faces = read_typed(tap.field("faces"), _shards(table), table.subject)
        return take(table.without("shards"), tap, UseIce(table.subject, len(faces), (faces,)), then="play")
    move = {"use-ice": UseIce, "gain-ice": GainIce, "discard-ice": DiscardIce}[tap.value]
    return take(table.without("shards"), tap, move(table.subject, _shards(table)), then="play")


def on_give_ice(table: Table, tap: Tap) -> Table:
    return take(
        table.without("shards", "giving"), tap, GiveIce(table.subject, tap.value, _shards(table)), then="play"
    )


def on_challenge(table: Table, tap: Tap) -> Table:
    return take(table, tap, SetLineUp((table.subject,)), then="play")


SCREENS = {"member": Screen(member_screen, is_about_member)}
TAPS = {
    "award": on_award,
    "truths": on_truths,
    "odds": on_odds,
    "shards": on_shards,
    "ice": on_ice,
    "give-ice": on_give_ice,
    "use-typed": on_ice,
    "challenge": on_challenge,
}
