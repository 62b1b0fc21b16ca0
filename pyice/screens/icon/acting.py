"""The Act tab of a sheet: rolling an action, paying for it, and what follows."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.icon.boons import MOST_BOONS
from pyice.icon.character import Character, Rating
from pyice.icon.narrative import Action, Fortune
from pyice.icon.pool import HIGHEST_RATING, Pool
from pyice.screens.icon import clock_faces, roll_history, roll_view, status, terms, vitals
from pyice.screens.sheets.parts import boxes, roll_panel, section, share_roll
from pyice.share.icon.sheets import Desk, Sheet
from pyice.widgets.controls import button, chip, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap


def _rating(sheet: Sheet) -> Rating:
    ratings = sheet.character.ratings
    return ratings[min(sheet.desk.rating, len(ratings) - 1)]


def terms_of(sheet: Sheet) -> "Action | Fortune":
    desk = sheet.desk
    boons = desk.action.pool.boons + sheet.character.boons_bought(desk.pushed, desk.aided)
    pool = Pool(_rating(sheet).dice, min(boons, MOST_BOONS), desk.action.pool.curses)
    return Fortune(pool) if desk.fortune else replace(desk.action, pool=pool)


def edited(sheet: Sheet, tap: Tap, dice: Dice) -> tuple[Sheet, str]:
    character, desk = sheet.character, sheet.desk
    if tap.name == "roll":
        paid = character.ready_to_act(desk.pushed, desk.aided)
        desk, said = roll_history.rolled(
            desk, roll_view.thrown(terms_of(sheet), tap, dice, _rating(sheet).action)
        )
        cost = " You pushed yourself." if paid != character else ""
        return Sheet(paid, replace(desk, pushed=False, aided=False)), said + cost
    if tap.name == "tick-roll":
        segments = roll_history.unused_roll(desk, terms_of(sheet), sheet.ticked).segments
        clocks, said = clock_faces.ticked(character.clocks, tap.number, segments)
        return replace(sheet, character=replace(character, clocks=clocks), ticked=True), said
    if tap.name == "strain-roll":
        character, said = status.strained(
            character, roll_history.unused_roll(desk, terms_of(sheet), sheet.strained).strain
        )
        return replace(sheet, character=character, strained=True), said
    after = replace(sheet, desk=_adjusted(desk, tap))
    desk, said = roll_history.changed(after.desk, terms_of(sheet), terms_of(after))
    return replace(sheet, desk=desk), said


def _adjusted(desk: Desk, tap: Tap) -> Desk:
    if tap.name == "action":
        return replace(desk, rating=tap.number, showing=False)
    if tap.name == "push":
        return replace(desk, pushed=not desk.pushed)
    if tap.name == "aided":
        return replace(desk, aided=not desk.aided)
    if tap.name == "fortune":
        return replace(desk, fortune=tap.value == "fortune")
    return replace(desk, action=terms.adjusted(desk.action, tap))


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
    character, roll = sheet.character, roll_history.action_roll(sheet.desk, terms_of(sheet))
    strain = roll.strain if roll and not sheet.strained else 0
    take = button(status.strain_label(character, strain), "strain-roll") if strain else None
    segments = roll.segments if roll and not sheet.ticked else 0
    return clock_faces.offers(character.clocks, segments, take)
