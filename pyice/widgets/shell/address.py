"""Each screen has a fragment in the page's address, so that Back goes to the previous screen."""

from collections.abc import Callable
from dataclasses import replace

from pyice.codec.links import is_link
from pyice.errors import LinkError
from pyice.widgets import effects
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.state import T
from pyice.widgets.widget import ARRIVE, Tap


def addressed(
    before: T,
    table: T,
    tap: Tap,
    fragment: Callable[[T], str],
    passing: tuple[str, ...],
    is_changed: bool = False,
) -> T:
    """Bring the address up to date with the screen. Back does not return to one that is `passing`."""
    if table.job or not table.started:
        return table
    if tap.name in (ARRIVE, "follow-address"):
        is_home = table.screen == "games" and not table.link
        return table.doing(effects.set_fragment("" if is_home else fragment(table)))
    if before.screen == table.screen == "seat":
        return table if table.link == before.link else table.doing(effects.set_fragment(table.link))
    is_same = (before.screen, before.subject) == (table.screen, table.subject)
    if is_same and not is_changed:
        return table
    if is_same or before.screen in passing:
        return table.doing(effects.set_fragment(fragment(table)))
    return table.doing(effects.push_fragment(fragment(before), fragment(table)))


def is_invitation(text: str) -> bool:
    return "#live" in "#" + text.strip()[:2000].lower()


def invited(table: T, text: str) -> T:
    at_seat: T = load_module(table.guest_part).COMMON.invited(table, text.strip().split("#")[-1])
    return at_seat


def back_in_seat(table: T) -> T | None:
    """For a visit with no fragment: at her live table, if she was last at one or has no game of her own."""
    is_guest = table.screen == "seat" or table.campaign is None
    seats = [one.id for one in table.store.of(table.seat_kind).all()] if is_guest else []
    seat = table.subject if table.subject in seats else "".join(seats[:1])
    return load_module(table.guest_part).COMMON.returned(table, seat) if seat else None


def at(table: T, screen: str, subject: str) -> T:
    return table if (screen, subject) == (table.screen, table.subject) else table.showing(screen, subject)


def followed(table: T, open_link: Callable[[T, str], T], place_of: Callable[[T, str, str], T] = at) -> T:
    """Go where the fragment says: `place_of` is given its screen and its subject."""
    is_first, table = not table.started, replace(table, started=True)
    if is_invitation(table.link):
        return invited(table, table.link)
    if is_first and not table.link:
        return back_in_seat(table) or table  # a visit begins where the last one left off
    if is_link(table.link):
        try:
            return open_link(table, table.link)
        except LinkError as error:
            return replace(table.showing("play"), link="").warning(str(error))
    screen, _, subject = (table.link or "play").partition("/")
    return place_of(table, screen, subject)
