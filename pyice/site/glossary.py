"""Gives every link to a glossary entry that entry's first sentence as a tooltip."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from pyice.site.errors import BuildError
from pyice.site.paths import DOCS

_ENTRY = re.compile(r"^#{2,3} .*\{ *#(?P<anchor>[\w-]+) *\}\n+(?P<text>(?:.+\n?)+)", re.MULTILINE)
_LINK = re.compile(r"(?:(?:.*/)?glossary\.md#|#glossary-)(?P<anchor>.+)")  # the second is the book's


@cache
def definitions() -> dict[str, str]:
    """The first sentence of each entry, by its anchor, as plain text."""
    found = {}
    for entry in _ENTRY.finditer((DOCS / "ice/glossary.md").read_text(encoding="utf-8")):
        plain = re.sub(r"\[([^\]]*)\]\([^)]*\)|[*`]", r"\1", " ".join(entry["text"].split()))
        found[entry["anchor"]] = re.split(r"(?<=[.?!]) ", plain)[0]
    return found


class GlossaryTips(Treeprocessor):
    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            if term := _LINK.fullmatch(link.get("href", "")):
                if term["anchor"] not in definitions():
                    raise BuildError(f"The glossary has no entry with the anchor {term['anchor']}.")
                link.set("class", "term")
                link.set("title", definitions()[term["anchor"]])
