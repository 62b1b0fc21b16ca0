"""Random play through every control that each widget shows."""

import random

import pytest

from pyice.share.formats import FORMATS, render
from pyice.site import catalogue
from pyice.widgets.widget import Tap
from tests.widgets.sheets.tab import Tab

WIDGETS = {
    name: found[1] for name, found in catalogue.widgets().items() if name.startswith(("nsr-", "icon-"))
}
SHARINGS = {
    module.SHARING.widget: module.SHARING
    for game in ("nsr", "icon")
    for module in catalogue.modules_in(f"pyice.widgets.{game}")
    if hasattr(module, "SHARING")
}
TYPED = ("<img src=x onerror=alert(1)>", "[/b] @everyone", "Zoë 李 🧊", "", "two\nlines ", "x" * 61)


def any_action(tab, chance):
    control = chance.choice([one for one in tab.view.controls if one["data-action"] != "import"])
    text = chance.choice(control["options"] or (("on", "") if control.get("type") == "checkbox" else TYPED))
    fields = {"amount": chance.choice(["3", "17", "", "x"]), "full": "30", "name": text, "segments": "4"}
    return Tap(control["data-action"], control.get("data-value", ""), text, tuple(fields.items()))


@pytest.mark.parametrize("name", sorted(WIDGETS))
def test_nothing_is_lost_in_a_reload_or_a_link(name):
    widget, sharing, chance = WIDGETS[name], SHARINGS[name], random.Random(name)
    tab = Tab(widget)
    for _ in range(120 if widget.listens else 25):
        action = any_action(tab, chance)
        if action.name != "share":
            tab.send(action)
        assert "cannot be done here" not in tab.error
        assert "img" not in tab.view.tags
        if action.name == "share":
            shared = sharing.share(tab.state, action.value)
            Tab(WIDGETS[shared.kind]).follow(SHARINGS[shared.kind], tab.link(sharing, action.value))
        if chance.random() < 0.2:
            check_copies(tab, sharing)


def check_copies(tab, sharing):
    opened = Tab(tab.widget).follow(sharing, tab.link(sharing))
    if tab.widget.listens:
        assert opened.sheet == Tab(tab.widget, type(tab.storage)(tab.storage)).sheet == tab.sheet
    else:
        assert opened.state == tab.state
    posts = {form: render(sharing.share(tab.state, "").report, form) for form, _ in FORMATS}
    assert "@everyone" not in posts["discord"]
    assert posts["bbcode"].count("[/b]") == posts["bbcode"].count("[b]")
