"""For parity scripts: all that a widget says, asks for and shows as the driver plays it."""

from tests.widgets.loader import Browser, Loader, Refused

RELOAD, WORK = ("reload",), ("work",)
# How these are cut up depends on the clock. The file that they make is compared whole.
_SLICED = ("later", "download-part")


def step(tab, *action):
    """An action is (name, value, text, fields), or the start of that, or `RELOAD`."""
    effects = len(tab.effects)
    try:
        yield (tab.reload() if action == RELOAD else tab.send(*action)).said
    except Refused as refusal:
        yield str(refusal)
    asked = [one for one in tab.effects[effects:] if one[0] not in _SLICED]
    # A page that shows progress scrolls, and a quicker interpreter may show none.
    yield "|".join([part for one in asked if one != ("reveal", ".table") for part in one])
    yield tab.html


def drive(module, actions):
    """Long work goes on only at each `WORK`."""
    tab = Loader(Browser(), module.__name__)
    tab.paused = True
    yield tab.html
    for action in actions:
        yield from step(tab, *action)
