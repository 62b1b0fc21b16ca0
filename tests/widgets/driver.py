"""Drives any widget through `Host`, as a reader would: by the controls that its view really offers.

    tab = Device().open("roller").tap("Draw the dice").press("roll", faces=[6, 1]).reload()

What the loader does is in `loader.py`, and its store in `store.py`. A refusal raises `Refused`.
"""

import json
from functools import lru_cache

from pyice.site import catalogue
from tests.widgets.drafts import is_drafted, used_up_by
from tests.widgets.loader import Browser, Loader, Refused
from tests.widgets.page import Page

_read = lru_cache(maxsize=8)(Page)


class Device(Browser):
    def open(self, widget, link="", **options):
        """A new tab, with the widget of this name, at a link or a fragment."""
        module, sharing = catalogue.widgets()[widget][0], catalogue.sharings().get(widget, [None])[0]
        return Tab(self, module, sharing, link.split("#")[-1], options)


def opened(widget, link="", **options):
    """A tab on a device of its own."""
    return Device().open(widget, link, **options)


class Tab(Loader):
    @property
    def page(self):
        page = _read(self.html)
        self.drafts.fill(page)
        return page

    @property
    def unsent(self):
        """The words that are shown beside the view, as their fields have gone."""
        return [text for _, text in self.drafts.unsent(self.page)]

    @property
    def text(self):
        return self.page.spaced

    @property
    def value(self):
        """The sheet or draft on show."""
        return self.state.record if hasattr(self.state, "record") else self.state.value

    @property
    def game(self):
        """The game at the Table."""
        return self.state.game

    def tap(self, *labels, faces=(), typed=None):
        """Tap the first button whose words begin with each label. `typed` is in its form's one field."""
        for label in labels:
            button = self._find(label, lambda one: one.tag == "button" and one.label.startswith(label))  # noqa: B023
            fields = {}
            if typed is not None:
                (field,) = self.page.sent_with(button)
                fields = {field.name: typed}
            self.use(button, "", fields, faces)
        return self

    def press(self, action, value="", /, faces=(), **fields):
        """Tap the button with this action and value."""
        wanted = ("button", action, str(value))
        button = self._find(wanted, lambda one: (one.tag, one.action, one.value) == wanted)
        return self.use(button, "", fields, faces)

    def submit(self, action, /, **fields):
        """Fill in a form, and send it."""
        return self.use(self._find(action, lambda one: (one.tag, one.action) == ("form", action)), "", fields)

    def fill(self, action, text, value=""):
        """Type in a field that sends itself, choose from a menu, or tick a box with "on"."""
        wanted = (True, action, str(value))
        field = self._find(wanted, lambda one: (one.is_field, one.action, one.value) == wanted)
        assert field.tag != "select" or text in field.options, f"No {text} in {field.options}"
        return self.use(field, text)

    def field(self, name):
        """The first field whose name or label begins so."""
        return self._find(
            name,
            lambda one: one.is_field and (one.name.startswith(name) or one.label.startswith(name)),
            "fields",
        )

    def type(self, name, text):
        """Change a field, and send nothing unless it sends itself."""
        field = self.field(name)
        return self.use(field, text) if field.action else self.note(field, text)

    def typed(self, name):
        return self.drafts.text_in(self.field(name))

    def note(self, field, text):
        if is_drafted(field):
            self.drafts.note(field, text)
        return self

    def choose_file(self, text):
        field = self._find("a file", lambda one: one.kind == "file")
        text, self.store.pieces = _outline(text, field.attributes.get("data-lists", "").split())
        return self.send(field.action, "chosen.json", text)

    def use(self, control, text="", fields=None, faces=()):
        """Use one of the page's controls, having typed `fields` in its form."""
        sent = self.page.sent_with(control)
        assert set(fields or ()) <= {field.name for field in sent}, f"The form has only {sent}"
        for field in [field for field in sent if field.name in (fields or ())]:
            self.note(field, fields[field.name])
        if control.is_field:
            self.note(control, text)
        texts = [(field, (fields or {}).get(field.name, self.drafts.text_in(field))) for field in sent]
        typed = [(field.name, held) for field, held in texts if field.kind != "checkbox" or held]
        self.device.dice.faces = list(faces)
        self.send(control.action, control.value, text, typed, used_up_by(control))
        assert not self.device.dice.faces, "Not every face was rolled."
        return self

    def use_any(self, chance, texts=("Fear", "3", ""), but=()):
        """Use a control at random, and return it. A refusal is no failure, unless the action is unknown."""
        control = chance.choice(
            [one for one in self.page.controls if one.kind != "file" and one.action not in but]
        )

        def any_text(field):
            return chance.choice(field.options or (("on", "") if field.kind == "checkbox" else texts))

        fields = {one.name: any_text(one) for one in self.page.sent_with(control) if chance.random() < 0.7}
        try:
            self.use(control, any_text(control) if control.is_field else "", fields)
        except Refused as refusal:
            if "cannot be done here" in str(refusal):
                raise
        return control

    def unfolded(self, but=" "):
        """With every fold open, but for those whose key begins so."""
        while folds := [
            one for one in self.page.controls if one.tag == "details" and not one.value.startswith(but)
        ]:
            self.use(folds[0])
        return self

    def _find(self, wanted, fits, among="controls"):
        """A fold that is filled only on opening is opened, if the control is nowhere else."""
        while not (found := [one for one in getattr(self.page, among) if fits(one)]):
            folds = [one for one in self.page.controls if one.tag == "details"]
            assert folds, f"No {wanted} in: {self.text}"
            self.use(folds[0])
        return found[0]


def _outline(text, lists):
    """As `files/outline.js` does. What is not JSON is left for Python to refuse."""
    try:
        file, pieces = json.loads(text), []
    except ValueError:
        return text, []
    for name in [one for one in lists if isinstance(file, dict) and isinstance(file.get(one), list)]:
        first, entries = len(pieces), file[name]
        pieces += [json.dumps(entries[at : at + 50]) for at in range(0, len(entries), 50)]
        file[name] = {"pieces": list(range(first, len(pieces))), "length": len(entries)}
    return json.dumps(file), pieces
