"""Every widget of Icy NSR and ICON, played by tapping whatever it shows, with its links and files."""

from pyice.dice import SeededDice
from pyice.screens.icon import action as action_roller
from pyice.screens.icon import (
    attack,
    clocks,
    damage,
    fortune,
    save,
)
from pyice.screens.icon import sharing as icon_sharing
from pyice.screens.icon import sheet as icon_sheet
from pyice.screens.nsr import converter, pools, roller
from pyice.screens.nsr import sharing as nsr_sharing
from pyice.screens.nsr import sheet as nsr_sheet
from tests.parity.transcript import step
from tests.widgets.loader import Browser, Loader

TEXTS = ("on", "Zoë <b> 李 🧊", "", "good", "1", "lower", "passive")
FIELDS = (("amount", "13"), ("halved", "on"), ("full", "30"), ("name", "Tide"), ("segments", "8"))


def run():
    for module, sharing, taps in (
        (roller, nsr_sharing, 15),
        (converter, nsr_sharing, 8),
        (pools, nsr_sharing, 24),
        (nsr_sheet, nsr_sharing, 35),
        (action_roller, icon_sharing, 15),
        (fortune, icon_sharing, 8),
        (attack, icon_sharing, 8),
        (save, icon_sharing, 8),
        (damage, icon_sharing, 25),
        (clocks, icon_sharing, 16),
        (icon_sheet, icon_sharing, 60),
    ):
        yield from play(module.__name__, sharing.__name__, taps)
    tab = Loader(Browser(), attack.__name__, icon_sharing.__name__)
    for text in ("15 4 2", "1d20 (15) + 2d6 (4, 2) = 21", "4 15 2", "2d6 (4, 2) + 1d20 (3)", "1d20-1 = 3"):
        yield from step(tab, "roll", "", "", (("faces", text),))


def play(module, sharing, taps):
    tab, thumb = Loader(Browser(), module, sharing), SeededDice(len(module))
    for tap in range(taps):
        found = controls(tab.html)
        name, value = (
            ("roll", "") if tap % 4 == 3 and ("roll", "") in found else found[thumb.below(len(found))]
        )
        yield from step(tab, name, value, TEXTS[thumb.below(len(TEXTS))], FIELDS)
    offer = tab.reload().offer()
    yield tab.html
    for _, parts in offer["formats"]:
        yield from parts
    yield Loader(Browser(2), module, sharing, offer["fragment"]).html
    if tab.saves:
        text = tab.send("export").downloads[-1][1]
        yield text
        yield from step(Loader(Browser(3), module), "import", "", text)
        yield from step(tab, "import", "", text)


def controls(html):
    found = []
    for rest in html.split('data-action="')[1:]:
        tag = rest.split(">")[0]
        value = tag.split('data-value="')[1].split('"')[0] if 'data-value="' in tag else ""
        found.append((tag.split('"')[0], value))
    return [control for control in found if control[0] not in ("share", "import", "delete")]
