"""A stand-in for a browser: storage that can fill up, tabs that hear of each other's writes, and a thumb."""

import html
import re

from pyice.dice import SeededDice
from pyice.share.table.storage import CURRENT, entries
from pyice.widgets.table.table import WIDGET
from pyice.widgets.widget import ARRIVE, Tap
from tests.widgets.storage import Storage


class Device:
    def __init__(self, campaign=None, seed=1):
        self.storage = Storage([(CURRENT, "game"), *entries("game", campaign, "1", None)] if campaign else [])
        self.tabs = []
        self.dice = SeededDice(seed)

    def open(self, fragment=""):
        self.tabs.append(Tab(self))
        return self.tabs[-1].send(ARRIVE, text=fragment)


class Tab:
    def __init__(self, device):
        self.device = device
        self.state = WIDGET.start({})
        self.asleep = False
        self.watching = None
        self.fragment = ""
        self.downloads, self.said, self.effects, self.traffic = [], [], [], 0

    @property
    def game(self):
        return self.state.game

    @property
    def html(self):
        """The view, with every fold opened."""
        state, shown = self.state, WIDGET.view(self.state).markup
        for key in re.findall(r'data-action="unfold" data-value="(\w+)"', shown):
            state = WIDGET.update(state, Tap("unfold", key), self.device.dice)
        return shown if state is self.state else WIDGET.view(state).markup

    @property
    def text(self):
        return plain(self.html)

    def reload(self):
        self.device.tabs.remove(self)
        return self.device.open(self.fragment)

    def tap(self, *labels):
        """Tap the first button whose words begin with each label."""
        for label in labels:
            for opening, inside in re.findall(r"<button([^>]*)>(.*?)</button>", self.html, re.S):
                found = {key: html.unescape(text) for key, text in re.findall(r'([\w-]+)="([^"]*)"', opening)}
                if "data-action" in found and found.get("aria-label", plain(inside)).startswith(label):
                    assert found.get("aria-disabled") != "true", f"{label} is disabled"
                    self.send(found["data-action"], found.get("data-value", ""))
                    break
            else:
                raise AssertionError(f"No “{label}” in: {self.text}")
        return self

    def submit(self, action, /, **fields):
        opening = re.search(rf'<form[^>]* data-action="{action}"(?: data-value="([^"]*)")?', self.html)
        assert opening, f"No form “{action}” in: {self.text}"
        return self.send(action, html.unescape(opening[1] or ""), fields=fields.items())

    def send(self, name, value="", text="", fields=()):
        queue, later, written = [Tap(name, value, text, tuple(fields))], [], []
        while queue or later:
            action = (queue or later).pop(0)
            assert len(self.effects) < 100_000, "the effects never end"
            after = WIDGET.update(self.state, action, self.device.dice)
            effects, self.state = WIDGET.effects(self.state, after, action), after
            self.said += filter(None, [WIDGET.announce(after, action)])
            for effect in effects:
                self.effects.append((effect.name, *effect.arguments[:1]))
                (later if effect.name == "later" else queue).extend(
                    self._do(written, effect.name, *effect.arguments)
                )
        assert self.html
        for tab in self.device.tabs:
            for key, text in written:
                if tab is not self and not tab.asleep and key.startswith(tab.watching[1]):
                    tab.send(tab.watching[0], key, text)
        return self

    def _do(self, written, name, *parts):
        if name in Storage.EFFECTS:
            answers = self.device.storage.answer(name, parts, written)
            if name == "store" and not answers:
                self.traffic += sum(map(len, parts))
            self.traffic += sum(len(text) for answer in answers for _, text in answer.fields)
            return answers
        if name == "later":
            return [Tap(*parts)]
        if name == "watch":
            self.watching = parts
        elif name == "download":
            self.downloads.append(parts)
        elif name == "set-fragment":
            self.fragment = parts[0]
        return []


def plain(markup):
    spaced = re.sub(r"</?(?:a|b|strong|em)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", spaced)).split())
