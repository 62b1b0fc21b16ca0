"""A page that asks things of the loader's `live/` as a widget does: of the real one, or of its imitation."""

import json
from types import SimpleNamespace

from tests.live.devices import until


class Page:
    def events(self, end, value):
        return [event for name, kind, event in self.told() if (name, kind) == (f"{end}-event", value)]

    def wait(self, end, value, **fields):
        """The latest event of this kind, once it has these fields."""

        def matching():
            return [event for event in self.events(end, value)[-1:] if fields.items() <= event.items()]

        return self.until(matching)[0]

    def answer(self, end, value, verb, **given):
        """The event that comes of asking for this."""
        before = len(self.events(end, value))
        self.ask(verb, **given)
        return self.until(lambda: self.events(end, value)[before:])[0]


class RealPage(Page):
    until = staticmethod(until)

    def __init__(self, device, relay):
        self.device, self.relay = device, relay
        self.number = device.call("openTable", relay)

    def ask(self, verb, **given):
        self.device.call(f"tables[{self.number}].ask", verb, given)

    def told(self):
        taps = [tap for tap in self.device.all("tap") if tap["table"] == self.number]
        return [(tap["name"], tap["value"], json.loads(tap["text"])) for tap in taps]

    def beside(self):
        """Another tab of the same browser."""
        return RealPage(self.device, self.relay)

    def close(self):
        self.device.call(f"tables[{self.number}].close")

    def reload(self):
        self.close()
        self.number = self.device.call("openTable", self.relay)


class ImitatedPage(Page):
    """Has as much of the tests' `Loader` as `Wire` uses."""

    def __init__(self, wire, device=None):
        self.wire, self.device = wire, device or SimpleNamespace(tabs=[])
        self.effects, self.taps, self.host = [], [], object()
        self.device.tabs.append(self)
        wire.add(self)

    def turn(self, name, value, text):
        self.taps.append((name, value, json.loads(text)))

    def _finish(self):
        pass

    def until(self, condition):
        found = condition()
        assert found, f"It never happened, after {self.taps[-4:]!r:.1000}"
        return found

    def ask(self, verb, **given):
        self.effects.append(("live", verb, json.dumps(given)))
        self.wire.settle()

    def told(self):
        return self.taps

    def beside(self):
        return ImitatedPage(self.wire, self.device)

    def close(self):
        self.device.tabs.remove(self)
        self.wire.settle()

    def reload(self):
        self.taps, self.host = [], object()
        self.wire.settle()
