"""A browser tab for a widget, with the storage and the effects that the loader gives it."""

from pyice import PyiceError, ScriptedDice, SeededDice
from pyice.codec.links import pack, unpack
from pyice.widgets.widget import ARRIVE, Tap
from tests.widgets.playing import Page
from tests.widgets.storage import Storage


class Browser(Storage):
    """Storage, and the tabs that have been opened on it. Only those in `watchers` hear of changes."""

    def __init__(self, *entries):
        super().__init__(*entries)
        self.watchers = []
        self.opened = 0


class _Loaded(SeededDice):
    """Faces given beforehand for the dice, and seeded chance for anything else."""

    faces = ScriptedDice([])

    def roll(self, sides=6):
        return self.faces.roll(sides) if self.faces.unused else super().roll(sides)


class Tab:
    def __init__(self, widget, storage=None, **options):
        self.widget = widget
        self.storage = Browser() if storage is None else storage
        self.storage.opened += 1
        self.dice = _Loaded(self.storage.opened)
        self.state = widget.start(options)
        self.said = self.error = ""
        self.downloads, self.asked = [], []
        if widget.listens:
            self.send(Tap(ARRIVE))

    @property
    def view(self):
        return Page(self.widget.view(self.state))

    @property
    def sheet(self):
        return self.state.sheet

    def tap(self, name, value="", text="", faces=(), **fields):
        """Use a control, which must be on the page."""
        shown = [(one["data-action"], one.get("data-value", "")) for one in self.view.controls]
        assert name == "import" or (name, str(value)) in shown, f"no {name} {value}"
        self.dice.faces = ScriptedDice(faces)
        self.send(Tap(name, str(value), text, tuple(fields.items())))
        return self

    def send(self, action):
        queue, self.error = [action], ""
        while queue:
            action, before = queue.pop(0), self.state
            try:
                self.state = self.widget.update(before, action, self.dice)
            except PyiceError as error:
                self.error = str(error)
                continue
            self.said = self.widget.announce(self.state, action) or self.said
            for effect in self.widget.effects(before, self.state, action) if self.widget.effects else ():
                self.asked.append(effect.name)
                queue += self._do(effect.name, *effect.arguments)

    def link(self, sharing, value=""):
        shared = sharing.share(self.state, value)
        return pack(shared.kind, shared.data)

    def follow(self, sharing, link):
        self.state = sharing.open(self.state, unpack(link))
        return self

    def _do(self, name, *parts):
        if name == "watch":
            self.storage.watchers.append((self, *parts))
        if name == "download":
            self.downloads.append(parts[:2])
        written = []
        answers = self.storage.answer(name, parts, written) if name in Storage.EFFECTS else []
        for key, text in written:
            for tab, reply, prefix in self.storage.watchers:
                if tab is not self and key.startswith(prefix):
                    tab.send(Tap(reply, key, text))
        return answers
