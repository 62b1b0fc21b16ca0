"""The Markdown extension: `::widget`, `::figure` and `::number[...]`, and the glossary's tooltips."""

import difflib
import inspect
import json
import re
import shlex
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from pyice.errors import PyiceError
from pyice.site import catalogue
from pyice.site.errors import BuildError
from pyice.site.paths import DOCS
from pyice.widgets.controls import button
from pyice.widgets.html import Html, h
from pyice.widgets.widget import SHARE

_ENTRY = re.compile(r"^#{2,3} .*\{ *#(?P<anchor>[\w-]+) *\}\n+(?P<text>(?:.+\n?)+)", re.MULTILINE)
_LINK = re.compile(r"(?:(?:.*/)?glossary\.md#|#glossary-)(?P<anchor>.+)")  # the second is the book's

T = TypeVar("T")

_BLOCK = re.compile(r"(?P<indent> *)::(?!:|number\[)(?P<directive>\w.*)")
# A match inside backticks is an example of the syntax, and stays as it is.
_NUMBER = re.compile(r"(`+).*?\1|::number\[(?P<name>[^\]]*)\]")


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


def widget_html(name: str, options: Mapping[str, str]) -> Html:
    """A widget as the page first shows it: a finished example, with what the loader needs to start it."""
    module, widget = _look_up(catalogue.widgets(), name, "widget")
    section = module.split(".")[2]
    _check_options(options, widget.options, name)
    return h(
        "live-widget",
        h("div.widget-view.stack", widget.view(widget.start(options))),
        _foot(name, widget.title),
        h("noscript", h("p.hint", "This is a worked example. With JavaScript on, you can try your own.")),
        class_=f"section-{section}" + (" small-game" if section in ("nsr", "icon") else ""),
        data_widget=name,
        data_state="static",
        data_options=json.dumps(dict(options)) if options else None,
        data_search_exclude=True,
        role="group",
        aria_label=widget.title,
    )


def _foot(name: str, title: str) -> Html | None:
    if name not in catalogue.sharings() or not catalogue.sharings()[name][1].at_foot:
        return None
    return h("div.widget-foot", button("Share", SHARE, "", class_="quiet", aria_label=f"Share: {title}"))


def figure_html(name: str, options: Mapping[str, str]) -> Html:
    """A table or picture made by the package."""
    figure = _look_up(catalogue.figures(), name, "figure")
    parameters = inspect.signature(figure).parameters
    _check_options(options, parameters, name)
    for option, parameter in parameters.items():
        if parameter.default is parameter.empty and option not in options:
            raise BuildError(f"{name} needs the option {option}.")
    return h("div.figure", figure(**options), data_figure=name)


def _look_up(known: Mapping[str, T], name: str, what: str) -> T:
    if name not in known:
        near = difflib.get_close_matches(name, known, 1) or sorted(known)
        raise BuildError(f"There is no {what} called {name}. Try: {', '.join(near)}.")
    return known[name]


def _check_options(given: Iterable[str], allowed: Iterable[str], name: str) -> None:
    for option in given:
        if option not in allowed:
            raise BuildError(f"{name} has no option {option}. It has: {', '.join(allowed) or 'none'}.")


def _render(directive: str) -> Html:
    try:
        kind, *words = shlex.split(directive)
    except ValueError:
        raise BuildError("A quotation mark is never closed.") from None
    render = _look_up({"widget": widget_html, "figure": figure_html}, kind, "directive")
    if not words:
        raise BuildError(f"The {kind} has no name.")
    options: dict[str, str] = {}
    for word in words[1:]:
        option, equals, value = word.partition("=")
        if not equals or option in options:
            raise BuildError(f'Write each option once, as name="value", not as {word}.')
        options[option] = value
    return render(words[0], options)


def _number(match: re.Match[str]) -> str:
    return match[0] if match["name"] is None else _look_up(catalogue.numbers(), match["name"], "number")()


class _Directives(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        out = []
        for line in lines:
            try:
                if block := _BLOCK.fullmatch(line):
                    stashed = self.md.htmlStash.store(_render(block["directive"]).markup)
                    out += ["", block["indent"] + stashed, ""]
                else:
                    out.append(_NUMBER.sub(_number, line))
            except PyiceError as error:
                # MkDocs puts the page's name before this.
                raise BuildError(f"{line.strip()}: {error}") from None
        return out


class SiteExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.block_level_elements.append("live-widget")
        # After fenced code is set aside, and before raw HTML is.
        md.preprocessors.register(_Directives(md), "pyice-directives", 22)
        md.treeprocessors.register(GlossaryTips(md), "pyice-glossary", 7)


def makeExtension() -> SiteExtension:
    return SiteExtension()
