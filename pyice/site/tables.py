"""A plain table, for figures."""

from collections.abc import Iterable, Sequence

from pyice.widgets.html import Child, Html, h


def table(headings: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Html:
    head = h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))
    return h("table", head, h("tbody", [h("tr", [h("td", cell) for cell in row]) for row in rows]))
