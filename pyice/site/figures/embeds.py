"""The list of widgets that can be embedded."""

from pyice.site import catalogue
from pyice.site.tables import table
from pyice.widgets.html import Child, Html, h, site_link


def embeds() -> Html:
    rows: list[list[Child]] = [
        [widget.title, h("a", f"embed/{name}/", href=site_link(f"embed/{name}/"), target="_blank")]
        for name, (_, widget) in catalogue.widgets().items()
    ]
    return table(["Roller", "Address"], rows)


FIGURES = {"embeds": embeds}
