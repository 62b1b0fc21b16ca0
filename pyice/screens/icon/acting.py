"""The Act tab of a sheet: rolling an action, paying for it, and what follows."""

from collections.abc import Callable
from dataclasses import replace

from pyice.icon.boons import MOST_BOONS
from pyice.icon.character import Character, Rating
from pyice.icon.narrative import Action, Fortune
from pyice.icon.party_moves import RollAction, TakeStrain
from pyice.icon.pool import HIGHEST_RATING, Pool
from pyice.icon.sheet_moves import BeAided, FillOwnClock
from pyice.play.party_moves import PartyMove
from pyice.screens.icon import clock_faces, roll_history, roll_view, status, terms, vitals
from pyice.screens.party.moves import roll, take
from pyice.screens.sheets.parts import boxes, roll_panel, section, share_roll
from pyice.screens.sheets.state import HER_KEY, Compact
from pyice.share.icon.sheets import Desk, Sheet
from pyice.widgets.controls import button, chip, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Handler
from pyice.widgets.widget import Tap


def _rating(sheet: Sheet) -> Rating:
    ratings = sheet.character.ratings
    return ratings[min(sheet.desk.rating, len(ratings) - 1)]


def terms_of(sheet: Sheet) -> "Action | Fortune":
    desk = sheet.desk
    boons = desk.action.pool.boons + sheet.character.boons_bought(desk.pushed, desk.aided)
    pool = Pool(_rating(sheet).dice, min(boons, MOST_BOONS), desk.action.pool.curses)
    return Fortune(pool) if desk.fortune else replace(desk.action, pool=pool)


def _with_desk(table: Compact, desk: Desk) -> Compact:
    sheet = table.record
    desk, said = roll_history.changed(desk, terms_of(sheet), terms_of(replace(sheet, desk=desk)))
    return table.setting(replace(sheet, desk=desk), said)


def _setting(change: Callable[[Desk, Tap], Desk]) -> Handler:
    return lambda table, tap: _with_desk(table, change(table.record.desk, tap))


def on_roll(table: Compact, tap: Tap) -> Compact:
    character, desk = table.record.character, table.record.desk
    place = min(desk.rating, len(character.ratings) - 1)
    table = take(table, tap, BeAided(HER_KEY)) if desk.aided else table
    return roll(table, tap, RollAction(HER_KEY, (), False, place, desk.action, desk.pushed, desk.fortune))


def _following(table: Compact, tap: Tap, move: PartyMove) -> Compact:
    return roll_history.following(table, tap, terms_of(table.record), move)


def on_tick_roll(table: Compact, tap: Tap) -> Compact:
    place = clock_faces.place_in(table.record.character.clocks, tap.value)
    return _following(table, tap, FillOwnClock(HER_KEY, place))


TAPS: dict[str, Handler] = {
    "roll": on_roll,
    "tick-roll": on_tick_roll,
    "strain-roll": lambda table, tap: _following(table, tap, TakeStrain(HER_KEY)),
    "action": _setting(lambda desk, tap: replace(desk, rating=tap.number, showing=False)),
    "push": _setting(lambda desk, tap: replace(desk, pushed=not desk.pushed)),
    "aided": _setting(lambda desk, tap: replace(desk, aided=not desk.aided)),
    "fortune": _setting(lambda desk, tap: replace(desk, fortune=tap.value == "fortune")),
    **dict.fromkeys(
        ("risk", "effect", "boons", "curses", "challenge", "set-up"),
        _setting(lambda desk, tap: replace(desk, action=terms.adjusted(desk.action, tap))),
    ),
}


def view(sheet: Sheet) -> Child:
    character, desk, chosen = sheet.character, sheet.desk, _rating(sheet)
    place = min(desk.rating, len(character.ratings) - 1)
    ratings = [chip(_rated(rating), "action", at, at == place) for at, rating in enumerate(character.ratings)]
    now = terms_of(sheet)
    toggles = [
        chip("Push yourself", "push", "", desk.pushed),
        chip("An ally aids", "aided", "", desk.aided),
        chip("Fortune roll", "fortune", "action" if desk.fortune else "fortune", desk.fortune),
    ]
    under = [_hindrance(character, desk), _follow_up(sheet)]
    return [
        roll_panel(
            h("div.ratings", ratings, role="group", aria_label="Action to roll"),
            terms.luck_controls(desk.action.pool),
            h("div.toggles", toggles),
            roll_history.tray(desk, now),
            vitals.roll_if_alive(character.health, f"Roll {chosen.action}", now, under),
        ),
        _wear(character),
        None if desk.fortune else terms.stakes(desk.action),
        roll_view.odds_view(now),
        h(
            "div.setting",
            status.standing(character),
            share_roll(roll_history.on_table(desk, now) is not None),
        ),
        section("Clocks", clock_faces.view(character.clocks)),
        roll_history.log(desk),
    ]


def _wear(character: Character) -> Html:
    tracks = (
        ("Stress", character.stress, character.stress_boxes),
        ("Strain", character.strain, character.strain_boxes),
    )
    shown = [
        h("p", h("span.label", f"{name} {count} of {most}"), boxes(count, most))
        for name, count, most in tracks
    ]
    return h("div.two-up.wear", shown)


def _rated(rating: Rating) -> Child:
    dots = boxes(rating.dice, HIGHEST_RATING, "dot")
    return [h("span", rating.action or "Unnamed"), h("span.unseen", f", rated {rating.dice}"), dots]


def _hindrance(character: Character, desk: Desk) -> Child:
    if character.health.condition == "dead":
        return None
    if desk.pushed and character.stressed_out:
        return warning("You are stressed out, so cannot push yourself.")
    if character.broken:
        return warning("You are broken. Pushing or aid lets you act, but gives no die.")
    return None


def _follow_up(sheet: Sheet) -> Child:
    character, made = sheet.character, roll_history.action_roll(sheet.desk, terms_of(sheet))
    strain = made.strain if made and not sheet.strained else 0
    strained = button(status.strain_label(character, strain), "strain-roll") if strain else None
    segments = made.segments if made and not sheet.ticked else 0
    return clock_faces.offers(character.clocks, segments, strained)
