"""Turns the built page into HTML that needs no styles: paragraphs, tables and picture files."""

import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag

from pyice.site.book import drawings
from pyice.site.errors import BuildError
from pyice.site.hashing import digest
from pyice.site.tables import table
from pyice.widgets.html import Child, Html, h, join

ADDRESS = "ice/book/"
_LABELS = {"ruling": "Our ruling", "example": "Example"}


def manuscript(site: Path, site_url: str, folder: Path) -> str:
    """Its pictures are written to `folder`."""
    page = (site / ADDRESS / "index.html").read_text(encoding="utf-8")
    book = BeautifulSoup(page[page.index("<article") : page.rindex("</article>")], "html.parser")
    for unwanted in book.select("h1, nav, summary, a:not([href]), .headerlink, .screen-only, .sack > svg"):
        unwanted.decompose()
    for link in book.select("a[href]:not([href^='#'])"):
        link["href"] = urljoin(site_url + ADDRESS, str(link["href"]))
    for picture in book.select("img"):
        source = site / ADDRESS / str(picture["src"])
        if not source.is_file():
            raise BuildError(f"The book can hold only the site's own pictures, and not {picture['src']}.")
        _copy_picture(source, folder)
        picture.attrs = {"src": source.name, "alt": picture["alt"], "class": "picture"}
    _draw(book, folder)
    for selector, plain in _PLAIN.items():
        for element in book.select(selector):
            _replace(element, plain(element))
    for wrapper in book.select("article, section, details, bdi, .stack, .figure, .quick-reference"):
        wrapper.unwrap()
    return str(book)


def _copy_picture(source: Path, folder: Path) -> None:
    copy = Path(shutil.copy(source, folder))
    if copy.suffix == ".svg":
        # Browsers let a gradient's first offset go unsaid, and EPUB does not.
        copy.write_bytes(re.sub(rb"<stop(?![^>]*offset=)", b'<stop offset="0"', copy.read_bytes()))


def _draw(book: BeautifulSoup, folder: Path) -> None:
    def saved(svg: str, alt: str, kind: str) -> Html:
        name = f"{kind}-{digest(svg.encode())}.svg"
        (folder / name).write_text(svg, encoding="utf-8")
        return h("img", src=name, alt=alt, class_=kind)

    for svg in book.select("svg.odds-chart"):
        alt = f"A chart: {svg['aria-label']}. The table that follows has its figures."
        _replace(svg, h("p", saved(drawings.standalone(svg), alt, "chart")))
    for svg in book.select("svg.sack-picture"):
        _replace(svg, saved(drawings.standalone(svg), "A sack", "sack"))
    for die in book.select("span.die"):
        look, face = die.get_attribute_list("class")[1], int(str(die.get("data-face", "0")))
        alt = f"{'Ice ' if look == 'ice' else ''}{face}" if face else "Die:"
        _replace(die, saved(drawings.die(look, face), alt, "die"))


def _replace(element: Tag, html: Html) -> None:
    element.replace_with(BeautifulSoup(html.markup, "html.parser"))


def _inside(element: Tag, selector: str = "") -> Html:
    found = element.select_one(selector) if selector else element
    return Html(found.decode_contents().strip() if found else "")


def _line(parts: Sequence[Child]) -> Html:
    """Dice and their words in a line, which breaks only between the parts."""
    return h("div.dice", h("p", [[h("span.unbroken", part, "\u00a0\u00a0"), " "] for part in parts]))


def _kinds(row: Tag) -> Html:
    kinds = row.select(".kind, .named-die")
    return _line([join(Html(str(kind.img)), " ", kind.get_text().strip()) for kind in kinds])


def _hand(hand: Tag) -> Html:
    groups = [
        join(_inside(group, ".dice"), " ", _inside(group, ".word"), " (", _inside(group, ".hint"), ")")
        for group in hand.select(".group")
    ]
    return _line([h("strong", _inside(hand, ".name")), *groups])


def _order(order: Tag) -> Html:
    rows: list[list[Child]] = []
    number = ""
    for statement in order.select("li"):
        if opened := statement.select_one(".round"):
            number = opened.get_text().split()[-1]
        rows.append([number, *(_inside(statement, part) for part in (".who", ".dice", ".reach"))])
    return table(("Round", "Speaker", "Dice", "May reach"), rows)


def _rung(rung: Tag) -> Html:
    scores = ", ".join(score.get_text().strip() for score in rung.select(".score"))
    return h("li", h("strong", _inside(rung, "b")), f" {scores}: ", _inside(rung, ".verdict"), ".")


def _darkening(sacks: Tag) -> Html:
    stages = sacks.select("div")
    return table(
        [" ".join(one.get_text().split()) for one in stages], [[Html(str(one.img)) for one in stages]]
    )


def _legend(legend: Tag) -> Html:
    keys = zip(legend.select(".odds-key"), drawings.LINES)
    return h("div.title", h("p", " ".join(f"{key.get_text()}: the {line[0]} line." for key, line in keys)))


def _box(box: Tag) -> Html:
    """The site's styles write the label, which must be real text here."""
    kind = box.get_attribute_list("class")[1]
    title = box.select(".admonition-title")[0].extract()
    label = h("span.label", _LABELS.get(kind, kind.capitalize()))
    return h(
        "div", h("div.title", h("p", label, " ", h("strong", _inside(title)))), _inside(box), class_=kind
    )


# Inner things first.
_PLAIN: dict[str, Callable[[Tag], Html]] = {
    ".magic": lambda magic: h("em", "(", _inside(magic), ")"),
    "p.sack, div.draw": _kinds,
    ".hand": _hand,
    "ol.order": _order,
    "ol.ladder > li:not(.hint)": _rung,
    ".darkening": _darkening,
    ".odds-title": lambda title: h("div.title", h("p", h("strong", _inside(title)))),
    "p.lead": lambda lead: h("div.title", h("p", _inside(lead))),
    ".odds-legend": _legend,
    ".admonition": _box,
}
