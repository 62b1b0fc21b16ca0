"""What a widget can ask the browser to do. The loader's `effects.js` does each of them."""

from collections.abc import Sequence

from pyice.widgets.widget import Effect

# The action that comes back when storage refuses. `value` is "full" or "unavailable".
STORAGE_FAILED = "storage-failed"


def store(entries: Sequence[tuple[str, str]]) -> Effect:
    """Write (key, text) pairs to the browser's storage: all of them, or none. Empty text removes a key."""
    return Effect("store", tuple([part for entry in entries for part in entry]))


def read(keys: Sequence[str], reply: str) -> Effect:
    """Read storage. The action `reply` comes back at once, with a field for each key that is there."""
    return Effect("read", (reply, *keys))


def read_after_paint(keys: Sequence[str], reply: str) -> Effect:
    """The same once the view is on the screen, or sooner if another action comes or the page is left."""
    return Effect("read-after-paint", (reply, *keys))


def list_keys(prefix: str, reply: str) -> Effect:
    """The action `reply` comes back at once, with an empty field for each stored key with this prefix."""
    return Effect("list-keys", (reply, prefix))


def watch(prefix: str, reply: str) -> Effect:
    """When another tab changes a key with this prefix, `reply` comes with the key as its value."""
    return Effect("watch", (reply, prefix))


def keep_storage() -> Effect:
    """Ask the browser not to clear this site's storage."""
    return Effect("keep-storage")


def download(filename: str, text: str, media_type: str = "application/json") -> Effect:
    """Hand the reader a file."""
    return Effect("download", (filename, text, media_type))


def later(action: str, value: str = "") -> Effect:
    """Send an action once the page has had a turn, so that long work can go in slices.

    A widget has one such action of each name waiting: a newer one replaces it.
    """
    return Effect("later", (action, value))


def set_fragment(fragment: str) -> Effect:
    """Replace the address's fragment, with no new history entry and no `ARRIVE`."""
    return Effect("set-fragment", (fragment,))


def tumble() -> Effect:
    """Tumble the rolled dice. An action named "roll" does so by itself."""
    return Effect("tumble")


def reveal(selector: str) -> Effect:
    """Once the view is drawn, scroll this part of it to the top if it is out of sight or far down."""
    return Effect("reveal", (selector,))


def bring_into_view(selector: str) -> Effect:
    """Once the view is drawn, scroll no further than it takes to show this part of it."""
    return Effect("bring-into-view", (selector,))
