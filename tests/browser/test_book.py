"""The book's three forms say the same, and a reader can take them away."""

import re
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader


def letters(text):
    return re.sub(r"[^a-z]", "", text.lower())


@pytest.fixture(scope="module")
def article(site):
    page = (site.folder / "ice/book/index.html").read_text(encoding="utf-8")
    article = BeautifulSoup(page, "html.parser").article
    for unwanted in article.select(".headerlink, .screen-only"):
        unwanted.decompose()
    return article


def assert_whole(text, article):
    """It has every heading, marks every ruling as ours, and works every example."""
    wanted = [heading.get_text() for heading in article.select("h2, h3, h4")]
    for kind, label in (("ruling", "Our ruling"), ("example", "Example")):
        titles = article.select(f".{kind} > .admonition-title")
        assert titles
        wanted += [label + title.get_text() for title in titles]
    wanted += ["Christopher Weeks, who wrote it", "This book is unofficial", "Rolling Sword, Sword and Ice"]
    whole = letters(text)
    assert [words for words in wanted if letters(words) not in whole] == []


def test_the_pdf_is_a_tagged_and_bookmarked_booklet(site, article):
    pdf = PdfReader(site.folder / "ice/ice.pdf")
    assert pdf.root_object["/MarkInfo"]["/Marked"].value
    assert pdf.root_object["/StructTreeRoot"]["/K"]
    assert len(pdf.pages) % 4 == 0
    bookmarks = [mark.title for mark in pdf.outline if not isinstance(mark, list)]
    assert bookmarks == [title.get_text() for title in article.select("h2")]
    assert_whole("".join(page.extract_text() for page in pdf.pages), article)
    fonts = {
        font.get_object()["/BaseFont"] for page in pdf.pages for font in page["/Resources"]["/Font"].values()
    }
    assert {re.split("[+-]", font)[1] for font in fonts} == {"Alegreya", "Marcellus"}


def test_the_epub_has_every_paragraph_and_picture(site, article):
    """`make test-epub` checks its form."""
    with ZipFile(site.folder / "ice/ice.epub") as epub:
        names = sorted(name for name in epub.namelist() if re.search(r"/ch\d+\.xhtml", name))
        chapters = [ElementTree.fromstring(epub.read(name)) for name in names]
        for font in re.findall(r'url\("\.\./(.*?)"', epub.read("EPUB/styles/stylesheet1.css").decode()):
            assert epub.read("EPUB/" + font)
    assert len(chapters) == len(article.select("h2"))
    text = "".join(words for chapter in chapters for words in chapter.itertext())
    assert_whole(text, article)
    whole = letters(text)
    assert [one for one in article.select(":scope > p") if letters(one.get_text()) not in whole] == []
    pictures = [picture.get("class") for chapter in chapters for picture in chapter.findall(".//{*}img")]
    assert pictures.count("picture") == len(article.select("img")) > 0
    assert pictures.count("die") == len(article.select(".die")) > 0


def test_the_book_is_not_searched(site):
    indexes = [file for file in site.folder.rglob("*.json") if "search" in str(file.relative_to(site.folder))]
    text = "".join(file.read_text(encoding="utf-8") for file in indexes)
    assert "ice/conflict/" in text
    assert "ice/book/" not in text


def test_a_reader_of_the_rules_finds_the_book_and_downloads_it(site, visit):
    page = visit.open("ice/")
    page.locator("article").get_by_role("link", name="the whole book").tap()
    for kind in ("PDF", "EPUB"):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"{kind}, ").tap()
        name = download.value.suggested_filename
        assert name == f"ice.{kind.lower()}"
        assert download.value.path().read_bytes() == (site.folder / "ice" / name).read_bytes()
