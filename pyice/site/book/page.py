"""Gathers the chapters that `ice/book.md` lists into that page's Markdown."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pyice.site.errors import BuildError

PAGE = "ice/book.md"
PDF = "ice/ice.pdf"
EPUB = "ice/ice.epub"

# What the chapters say to invite a tap. A test checks that they still do.
INVITATIONS = (
    "There are dice to try as you read. ",
    "Now try it with a different draw.",
    "Roll a few hands of your own, and read the groups.",
    "Here is another roll. This time the choice is yours.",
    "Here are more ties to try. You can change any die.",
    "Give her more shards, and see what she risks.",
)

_CHAPTER = re.compile(r"^::chapter (?P<path>[^#\s]+)(?:#(?P<section>\S+))? *$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_FOR_THE_SCREEN = re.compile(r"^(?:.+\n)*(?:\{\.screen-only\}|.*\{\.md-button[^}]*\})$", re.MULTILINE)
_TITLE = re.compile(r"^## (.+) \{#([\w-]+)", re.MULTILINE)
_LINK = re.compile(r"(?<=\]\()(?![a-z]+:)(?P<path>[^)#\s]*)(?:#(?P<anchor>[^)\s]+))?(?=\))")


@dataclass(frozen=True)
class _Chapter:
    """A page, or one section of it. `ids` has each anchor's name in the book; the page's own is under ""."""

    path: str
    text: str
    ids: dict[str, str]


def write_page(docs: Path) -> None:
    """Fill in the book's page, in a copy of the docs. A fork that wants no book deletes that page."""
    if not (docs / PAGE).exists():
        return
    page = (docs / PAGE).read_text(encoding="utf-8")
    chapters = {line[0]: _read(docs, line["path"], line["section"]) for line in _CHAPTER.finditer(page)}
    page = _CHAPTER.sub(lambda line: _rewritten(chapters[line[0]], list(chapters.values())), page)
    contents = "\n".join(f"- [{title}](#{anchor})" for title, anchor in _TITLE.findall(page))
    listed = f'<nav class="book-contents" aria-label="Chapters" markdown>\n\n{contents}\n\n</nav>'
    (docs / PAGE).write_text(page.replace("::contents", listed), encoding="utf-8")
    # Made later, from the built page. Until then the generator needs something for the links to lead to.
    for file in (PDF, EPUB):
        (docs / file).touch()


def remove_empty_files(site: Path) -> None:
    for file in (PDF, EPUB):
        (site / file).unlink(missing_ok=True)


def _read(docs: Path, path: str, section: str | None) -> _Chapter:
    if not (docs / path).is_file():
        raise BuildError(f"{PAGE} lists the chapter {path}, and there is no such page.")
    text = _FRONT_MATTER.sub("", (docs / path).read_text(encoding="utf-8"))
    if section:
        found = [part for part in re.split(r"(?m)^(?=## )", text) if f"{{#{section}}}" in part]
        if not found:
            raise BuildError(f"{PAGE} lists {path}#{section}, and that page has no such section.")
        text = found[0]
    name = posixpath.basename(path.removesuffix(".md").removesuffix("/index"))
    ids = {anchor: f"{name}-{anchor}" for anchor in re.findall(r"\{#([\w-]+)", text)}
    return _Chapter(path, text, ids if section else {"": name, **ids})


def _rewritten(chapter: _Chapter, book: Sequence[_Chapter]) -> str:
    def relinked(link: re.Match[str]) -> str:
        folder, anchor = posixpath.dirname(chapter.path), link["anchor"] or ""
        path = posixpath.normpath(posixpath.join(folder, link["path"])) if link["path"] else chapter.path
        for other in book:
            if other.path == path and anchor in other.ids:
                return "#" + other.ids[anchor]
        return posixpath.relpath(path, posixpath.dirname(PAGE)) + (f"#{anchor}" if anchor else "")

    text = _FOR_THE_SCREEN.sub("", chapter.text)
    for invitation in INVITATIONS:
        text = text.replace(invitation, "")
    text = text.replace(" on this page", " in this chapter").replace(" this page", " this chapter")
    text = re.sub(r"(?m)^( *)::widget (\S+)", r"\1::figure worked-\2", text)
    text = _LINK.sub(relinked, text)
    text = re.sub(r"(?<=\{#)[\w-]+", lambda anchor: chapter.ids[anchor[0]], text)
    text = re.sub(r"(?m)^# .+", lambda title: f"{title[0]} {{#{chapter.ids['']} .chapter}}", text)
    text = re.sub(r"(?m)^#+ ", r"#\g<0>", text)
    # The first chapter can be read before the last one's picture has come.
    return re.sub(r"(?m)^!\[.*\)$", r'\g<0>{loading="lazy"}', text) + "\n"
