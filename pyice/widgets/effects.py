"""What a widget can ask the browser to do. The loader's `effects.js` does each of them."""

from pyice.widgets.widget import Effect

# The tap has not used what was typed in its form, so that stays.
KEEP_FORM = Effect("keep-form")


def keep_draft(key: str, text: str) -> Effect:
    return Effect("keep-draft", (key, text))


def return_draft(key: str, text: str) -> Effect:
    """Put words back in their field. Anything that has been typed there since is kept too."""
    return Effect("return-draft", (key, text))


def offer_drafts(left: str, scope: str) -> Effect:
    """There is no way back to the scope `left`, so show its unsent words in this one."""
    return keep_draft(f"{scope}|~left|{left}", left)


def forget_drafts(beginning: str, text: str = "") -> Effect:
    """Drop the drafts whose keys begin so: all of them, or only if they are this `text`."""
    return Effect("forget-drafts", (beginning, text))


def keep_storage() -> Effect:
    """Ask the browser not to clear this site's storage."""
    return Effect("keep-storage")


def download(filename: str, text: str, media_type: str = "application/json") -> Effect:
    """Hand the reader a file: this text or, with none, whatever `download_part` has gathered."""
    return Effect("download", (filename, text, media_type))


def download_part(text: str, first: bool) -> Effect:
    """More of a file that is too long to be written at once."""
    return Effect("download-part", (text, "first" if first else ""))


def fetch_file(path: str, event: str) -> Effect:
    """Send an `Event` with the text of one of the site's JSON files. The page says if it cannot be had."""
    return Effect("fetch-file", (path, event))


def copy(text: str) -> Effect:
    """Put text on the clipboard. The page says whether that worked."""
    return Effect("copy", (text,))


def later(action: str, value: str = "") -> Effect:
    """Send an `Event` once the page has had a turn, so that long work can go in slices.

    A widget has one such event of each name waiting: a newer one replaces it.
    """
    return Effect("later", (action, value))


def set_fragment(fragment: str) -> Effect:
    """Replace the address's fragment, with no new history entry and no `ARRIVE`."""
    return Effect("set-fragment", (fragment,))


def push_fragment(left: str, fragment: str) -> Effect:
    """The same with a new history entry, so that Back brings an `ARRIVE` at the fragment `left`."""
    return Effect("push-fragment", (left, fragment))


def tell(text: str) -> Effect:
    """Show a warning where a refusal would be, until the next tap."""
    return Effect("tell", (text,))


def tumble() -> Effect:
    """Tumble the rolled dice. An action named "roll" does so by itself."""
    return Effect("tumble")


def reveal(selector: str) -> Effect:
    """Once the view is drawn, scroll this part of it to the top if it is out of sight or far down."""
    return Effect("reveal", (selector,))


def bring_into_view(selector: str) -> Effect:
    """Once the view is drawn, scroll no further than it takes to show this part of it."""
    return Effect("bring-into-view", (selector,))
