"""The addresses and anchors that people may have linked to, which must go on working.

After adding a page or a heading, run `python -m tests.site.published` to add it to the list.
"""

import re
import tempfile
from pathlib import Path

from pyice.site.build import build
from tests.browser.relays import UNUSED_RELAY

LIST = Path(__file__).with_suffix(".txt")


def listed():
    return set(LIST.read_text(encoding="utf-8").split())


def addresses(site):
    """Each page of a built site, and each heading below a page's title."""
    found = set()
    for page in site.rglob("index.html"):
        address = "/" + page.relative_to(site).as_posix().removesuffix("index.html")
        anchors = re.findall(r'<h[2-6][^>]* id="([^"]+)"', page.read_text(encoding="utf-8"))
        found |= {address, *(f"{address}#{anchor}" for anchor in anchors)}
    return found


if __name__ == "__main__":
    LIST.touch()
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), "https://example.org/", relays=[UNUSED_RELAY], book_files=False)
        new = addresses(Path(folder)) - listed()
    LIST.write_text("\n".join(sorted(listed() | new)) + "\n", encoding="utf-8")
    print(f"Added {len(new)} to {LIST.name}.")
