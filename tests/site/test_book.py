"""Gathering the chapters into the book's page."""

import re
import shutil

import pytest

from pyice.site import catalogue
from pyice.site.book import files
from pyice.site.book.page import INVITATIONS, PAGE, write_page
from pyice.site.directives import figure_html
from pyice.site.errors import BuildError
from pyice.site.paths import DOCS


def gathered(docs, listing, **pages):
    for path, text in {PAGE: listing, **{f"ice/{name}.md": text for name, text in pages.items()}}.items():
        (docs / path).parent.mkdir(exist_ok=True)
        (docs / path).write_text(text, encoding="utf-8")
    write_page(docs)
    return (docs / PAGE).read_text(encoding="utf-8")


def test_chapters_keep_their_anchors_apart_and_link_to_each_other(tmp_path):
    page = gathered(
        tmp_path,
        "::contents\n\n::chapter ice/one.md\n::chapter ice/two.md#b\n",
        one="---\ntitle: x\n---\n# One\n\n## A {#a}\n\n"
        "[1](#a) [2](two.md#b) [3](two.md#a) [4](https://a.test/#a)\n",
        two="# Two\n\n## A {#a}\n\nLeft out.\n\n## B {#b}\n\n"
        "[5](one.md) [6](../roll.md)\n\nTap.\n{.screen-only}\n",
    )
    assert re.findall(r"(?m)^#.*", page) == ["## One {#one .chapter}", "### A {#one-a}", "### B {#two-b}"]
    links = ["#one", "#one-a", "#two-b", "two.md#a", "https://a.test/#a", "#one", "../roll.md"]
    assert re.findall(r"\]\((.*?)\)", page) == links
    assert not re.search("Left out|Tap|title:", page)


@pytest.mark.parametrize(("chapter", "cause"), [("two.md", "no such page"), ("one.md#b", "no such section")])
def test_a_missing_chapter_is_named(tmp_path, chapter, cause):
    with pytest.raises(BuildError, match=f"{chapter}.*{cause}"):
        gathered(tmp_path, f"::chapter ice/{chapter}\n", one="# One\n")


def test_the_book_has_every_chapter_and_invites_no_tap(tmp_path):
    listed = re.findall(r"::chapter ice/(\S+)", (DOCS / PAGE).read_text(encoding="utf-8"))
    assert {page.name for page in DOCS.glob("ice/*.md")} - set(listed) == {"book.md", "character-sheet.md"}
    chapters = "".join((DOCS / "ice" / name).read_text(encoding="utf-8") for name in listed)
    assert [words for words in INVITATIONS if words not in chapters] == []

    write_page(shutil.copytree(DOCS, tmp_path / "docs"))
    page = (tmp_path / "docs" / PAGE).read_text(encoding="utf-8")
    assert [words for words in (*INVITATIONS, "::widget", "<button") if words in page] == []
    assert page.count("::figure worked-") == chapters.count("::widget") > 0


def test_no_worked_example_has_a_control():
    examples = [figure_html(name, {}).markup for name in catalogue.figures() if name.startswith("worked-")]
    assert examples
    assert [html for html in examples if re.search("<button|<input|Tap", html) or "die" not in html] == []


def test_a_system_where_pandoc_does_not_run_is_told_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(files.pypandoc, "get_pandoc_path", lambda: str(tmp_path / "pandoc"))
    with pytest.raises(BuildError, match=r"need pandoc.*--no-book-files"):
        files._pandoc(tmp_path)
