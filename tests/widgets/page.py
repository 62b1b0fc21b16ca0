"""A widget's HTML as a reader meets it: its words, and the controls that can be used."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_INLINE = ("a", "b", "strong", "em")
_VOID = ("br", "col", "hr", "img", "input", "wbr")


@dataclass
class Control:
    """A button, field, form or fold. A button that only submits has its form's action and value."""

    tag: str
    attributes: dict
    form: "Control | None" = None
    words: list = field(default_factory=list)
    options: list = field(default_factory=list)
    text: str = ""
    scope: str = ""
    key: str = ""

    @property
    def sender(self):
        submits = self.attributes.get("type") == "submit" and "data-action" not in self.attributes
        return self.form if submits and self.form else self

    @property
    def action(self):
        return self.sender.attributes.get("data-action", "")

    @property
    def value(self):
        return self.sender.attributes.get("data-value") or ""

    @property
    def name(self):
        return self.attributes.get("name", "")

    @property
    def kind(self):
        return self.attributes.get("type", self.tag) if self.tag == "input" else self.tag

    @property
    def label(self):
        return self.attributes.get("aria-label") or " ".join("".join(self.words).split())

    @property
    def is_field(self):
        return self.tag in ("input", "textarea", "select")


class Page(HTMLParser):
    """`text` is the text as it stands, and `spaced` the same with a space between elements."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._all, self._pieces, self._spaced = [], [], [], []
        self._open, self.scope, self.scopes, self._within = {}, "", [], []
        self.feed(str(html))
        self.text, self.spaced = "".join(self._pieces), " ".join("".join(self._spaced).split())
        forms = {one.attributes.get("id"): one for one in self._all if one.tag == "form"}
        for one in self._all:
            one.form = forms.get(one.attributes["form"]) if "form" in one.attributes else one.form
        usable = [one for one in self._all if not {"disabled", "aria-disabled"} & set(one.attributes)]
        self.controls = [one for one in usable if one.action]
        self.buttons = [one for one in self.controls if one.tag == "button"]
        self.fields = [one for one in usable if one.is_field]

    def values(self, action):
        """The value of each button with this action."""
        return [one.value for one in self.buttons if one.action == action]

    def sent_with(self, control):
        """The fields that go with a control's action."""
        form = control if control.tag == "form" else control.form
        return [one for one in self.fields if form and one.form is form and one.name]

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.tags.append(tag)
        if "data-scope" in found:
            self.scope = found["data-scope"]
            self.scopes.append(self.scope)
        scope = found.get("data-scope", self._within[-1] if self._within else "")
        self._within += [] if tag in _VOID else [scope]
        self._space(tag)
        if tag == "label":
            self._open[tag] = Control(tag, found)
        elif tag == "option" and "select" in self._open:
            menu = self._open["select"]
            menu.text = found["value"] if "selected" in found or not menu.options else menu.text
            menu.options.append(found["value"])
        elif tag in ("button", "form", "details", "input", "textarea", "select"):
            named = [
                one for one in self._all if "form" in found and one.attributes.get("id") == found["form"]
            ]
            control = Control(
                tag, found, named[0] if named else self._open.get("form"), text=found.get("value") or ""
            )
            if control.is_field and "label" in self._open:
                control.words = self._open["label"].words
            if control.kind == "checkbox":
                control.text = "on" if "checked" in found else ""
            control.scope = scope
            self._all.append(control)
            self._open[tag] = control

    def handle_endtag(self, tag):
        self._space(tag)
        self._open.pop(tag, None)
        self._within = self._within if tag in _VOID else self._within[:-1]

    def handle_data(self, data):
        if "textarea" in self._open:
            data = self._open["textarea"].text = data.removeprefix("\n")
        self._pieces.append(data)
        self._say(data)

    def _space(self, tag):
        if tag not in _INLINE:
            self._say(" ")

    def _say(self, words):
        self._spaced.append(words)
        for tag in ("button", "label"):
            if tag in self._open:
                self._open[tag].words.append(words)
