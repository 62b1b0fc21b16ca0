"""Random play through every control that each widget shows."""

import random

import pytest

from pyice.site import catalogue
from tests.widgets.driver import Device, opened

WIDGETS = {
    name: found[1]
    for name, found in catalogue.widgets().items()
    if name.startswith(("nsr-", "icon-")) and not name.endswith("-party")
}
SHARINGS = {name: catalogue.sharings()[name][1] for name in WIDGETS}
TYPED = (
    "<img src=x onerror=alert(1)>",
    "[/b] @everyone",
    "Zoë 李 🧊",
    "",
    "two\nlines ",
    "x" * 61,
    "3",
    "17",
)


@pytest.mark.parametrize("name", sorted(WIDGETS))
@pytest.mark.slow
def test_nothing_is_lost_in_a_reload_or_a_link(name):
    tab, chance = opened(name), random.Random(name)
    for _ in range(120 if tab.saves else 25):
        used = tab.use_any(chance, TYPED)
        assert "img" not in tab.page.tags
        if used.action == "share":
            offer = tab.offer(used.value)
            assert opened(offer["kind"], offer["link"]).link() == offer["fragment"]
        if chance.random() < 0.2:
            check_copies(tab, name)


def check_copies(tab, name):
    linked = opened(name, tab.link())
    if tab.saves:
        later = Device()
        later.database.documents = dict(tab.device.database.documents)
        stored = later.open(name)
        if tab.state.key != stored.state.key:
            stored.press("open", tab.state.key)
        assert linked.value == stored.value == tab.value
    else:
        assert linked.state == tab.state
    posts = {label: "".join(parts) for label, parts in tab.offer()["formats"]}
    assert "@everyone" not in posts["Discord"]
    assert posts["BBCode"].count("[/b]") == posts["BBCode"].count("[b]")
