"""Plays a widget as a reader would, by the controls that its view really offers."""

from html.parser import HTMLParser

from pyice.dice import SeededDice
from pyice.widgets.widget import Tap


class Page(HTMLParser):
    """The text of some HTML, its tags, the controls that can be used, and the action of each such button."""

    def __init__(self, html):
        super().__init__()
        self.pieces, self.tags, self.controls = [], [], []
        self.feed(str(html))
        self.text = "".join(self.pieces)
        self.buttons = [
            Tap(one["data-action"], one.get("data-value") or "")
            for one in self.controls
            if one["tag"] == "button"
        ]

    def handle_data(self, data):
        self.pieces.append(data)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        found = dict(attrs)
        if "data-action" in found and not {"disabled", "aria-disabled"} & set(found):
            self.controls.append({"tag": tag, "options": [], **found})
        elif tag == "option" and self.controls and self.controls[-1]["tag"] == "select":
            self.controls[-1]["options"].append(found["value"])


class Player:
    def __init__(self, widget, seed=1, **options):
        self.widget, self.dice, self.state, self.said = widget, SeededDice(seed), widget.start(options), ""

    @property
    def page(self):
        return Page(self.widget.view(self.state))

    def send(self, action_name, value="", typed="", /, **fields):
        action = Tap(action_name, str(value), typed, tuple(fields.items()))
        self.state = self.widget.update(self.state, action, self.dice)
        self.said = self.widget.announce(self.state, action)
        return self

    def press(self, name, value=""):
        assert Tap(name, str(value)) in self.page.buttons
        return self.send(name, value)
