"""Turns the built page into HTML that needs no styles: paragraphs, tables and picture files."""

import re
import shutil
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag

from pyice.codec.json_text import digest
from pyice.site.errors import BuildError
from pyice.site.paths import OVERRIDES
from pyice.site.tables import table
from pyice.widgets.html import Child, Html, h, join

ADDRESS = "ice/book/"
_LABELS = {"ruling": "Our ruling", "example": "Example"}

_CORNERS, _MIDDLE = [(10, 24), (24, 10)], [(17, 17)]
_FOUR = [*_CORNERS, (10, 10), (24, 24)]
_SIX = [*_FOUR, (10, 17), (24, 17)]
_PIPS = [[], _MIDDLE, _CORNERS, _CORNERS + _MIDDLE, _FOUR, _FOUR + _MIDDLE, _SIX]
_SQUARE = '<rect x="1" y="1" width="32" height="32" rx="7" fill="{}"/>'
_GEM = '<path d="M8 1H26L33 8V26L26 33H8L1 26V8Z" fill="#dff3fc" stroke="#2d7fa8" stroke-width="1.6"/>'
_ISLAND = '<circle cx="17" cy="17" r="6.5" fill="none" stroke="#aab4be" stroke-width="1.6"/>'
_NAMESPACE = "http://www.w3.org/2000/svg"

# So that the lines can be told apart in black and white.
_LINES = (("solid", "#17608a", "none"), ("dashed", "#9c4421", "60 40"))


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
        name = f"{kind}-{digest(svg, 10)}.svg"
        (folder / name).write_text(svg, encoding="utf-8")
        return h("img", src=name, alt=alt, class_=kind)

    for svg in book.select("svg.odds-chart"):
        alt = f"A chart: {svg['aria-label']}. The table that follows has its figures."
        _replace(svg, h("p", saved(_standalone(svg), alt, "chart")))
    for svg in book.select("svg.sack-picture"):
        _replace(svg, saved(_standalone(svg), "A sack", "sack"))
    for die in book.select("span.die"):
        look, face = die.get_attribute_list("class")[1], int(str(die.get("data-face", "0")))
        alt = f"{'Ice ' if look == 'ice' else ''}{face}" if face else "Die:"
        _replace(die, saved(_die_svg(look, face), alt, "die"))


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
        [" ".join(stage.get_text().split()) for stage in stages], [[Html(str(stage.img)) for stage in stages]]
    )


def _legend(legend: Tag) -> Html:
    keys = zip(legend.select(".odds-key"), _LINES)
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


def _die_svg(look: str, face: int) -> str:
    if look == "ice":
        body, ink = _GEM, "#124a6b"
    elif look == "black":
        body, ink = _SQUARE.format("#07090c") + _ISLAND, ""
    else:
        fill, ink = _colours()[look]
        body = _SQUARE.format(fill)
    pips = "".join(f'<circle cx="{x}" cy="{y}" r="3" fill="{ink or "#fff"}"/>' for x, y in _PIPS[face])
    return f'<svg xmlns="{_NAMESPACE}" viewBox="0 0 34 34" width="34" height="34">{body}{pips}</svg>'


@cache
def _colours() -> dict[str, tuple[str, str]]:
    """Each look's colour, and that of its pips unless they are white."""
    styles = (OVERRIDES / "styles/base/dice.css").read_text(encoding="utf-8")
    rules = re.findall(r"\.die\.(\w+) \{\s*background-color: (#\w+);(?:[^}]*\scolor: (#\w+))?", styles)
    return {look: (fill, ink) for look, fill, ink in rules}


def _standalone(svg: Tag) -> str:
    """One of the page's own drawings, which only the page's styles gave a size and colours."""
    if "odds-chart" in svg.get_attribute_list("class"):
        svg.attrs = {
            "viewBox": f"0 0 400 {svg['height']}",
            "font-family": "Alegreya, serif",
            "font-size": "13",
        }
        for line in svg.select("line"):
            line["stroke"] = "#d3dfe9"
        for text in svg.select("text"):
            text["text-anchor"] = text.get_attribute_list("class")[0]
        for series, (_, ink, dashes) in zip(svg.select("polyline"), _LINES, strict=True):
            series.attrs |= {"fill": "none", "stroke": ink, "stroke-width": "20", "stroke-dasharray": dashes}
    svg["xmlns"] = _NAMESPACE
    # The HTML parser lowers these.
    return str(svg).replace("viewbox=", "viewBox=").replace("preserveaspectratio=", "preserveAspectRatio=")
