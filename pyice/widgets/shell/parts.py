"""Small pieces of view that the screens of every game share."""

from collections.abc import Callable
from typing import Any

from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.shell.state import AnyTable

PAUSED = h("p.live-pause", "Someone has asked for a pause.")


def heading(text: Child) -> Html:
    """What a screen is for. It takes the focus when the screen changes."""
    return h("h2", text, data_focus=True)


def dock(*buttons: Child) -> Html:
    """The next action, which on a phone stays under the thumb however long the screen is."""
    return h("div.actions.table-dock", buttons)


def back(screen: str) -> Html:
    return ui.button("‹ Back", "show", screen, class_="quiet table-back", aria_label="Back")


def words(text: str) -> Html | None:
    """Something that a person wrote."""
    return h("p.table-words", text, dir="auto") if text else None


def lazy_fold(table: AnyTable[Any], key: str, summary: Child, contents: Callable[[], Child]) -> Html:
    """A fold that stays empty until it is first opened, as most taps would make its contents for nothing."""
    if key in table.unfolded:
        return ui.disclosure(summary, contents(), data_key=key)
    return ui.disclosure(summary, data_action="unfold", data_value=key, data_key=key)


def relay_notice() -> Html:
    """It stands by any button that starts a live table: nothing connects before it has been seen."""
    privacy = h("a", "what they can see", href=site_link("about/privacy/#live"))
    return ui.hint(
        "Other people’s servers carry the messages, unread, and see your network address: ", privacy, "."
    )


def invite_offer(look: str | None = None) -> Child:
    return [relay_notice(), ui.button("Invite the players", "invite", form="relays", class_=look)]
