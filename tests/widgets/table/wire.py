"""Stands in for the loader's `live/`: each end's latest state reaches the other when the test says so."""

import json

from pyice.codec.json_text import digest

LIVE = {"connected": 1, "trouble": "", "reason": "", "late": False, "full": False}


def id_of(key):
    return digest(key, 64)


class Wire:
    """`published` counts the referee's events, and `traffic` is every text that has been sent."""

    def __init__(self):
        self.tabs, self.read, self.ends = [], [], []
        self.states, self.guests, self.traffic = {}, {}, []
        self.published = self.keys = 0

    def add(self, tab):
        self.tabs.append(tab)
        self.read.append(0)
        self.ends.append(None)
        self.settle()
        return tab

    def settle(self, asleep=()):
        """Carry out every effect, and deliver all that is new to the tabs that are awake."""
        while True:
            steps = [
                self._work(at) or (tab not in asleep and self._deliver(at))
                for at, tab in enumerate(self.tabs)
            ]
            if not any(steps):
                return

    def tell(self, tab, end, value, event):
        tab.turn(f"{end}-event", value, json.dumps(event))
        tab._finish()

    def _key(self):
        self.keys += 1
        return digest(str(self.keys), 64)

    def _work(self, at):
        tab = self.tabs[at]
        waiting, self.read[at] = tab.effects[self.read[at] :], len(tab.effects)
        for _, verb, given in [effect for effect in waiting if effect[0] == "live"]:
            getattr(self, f"_{verb}")(at, tab, json.loads(given))
        return bool(waiting)

    def _invite(self, at, tab, given):
        key, secret = given["key"] or self._key(), self._key()
        made = {
            "key": key,
            "secret": secret,
            "relays": given["relays"] or ["ws://127.0.0.1:9"],
            "own": given["relays"],
        }
        self.tell(tab, "host", "invited", {**made, "link": f"live1p{key[:8]}{secret}"})

    def _host(self, at, tab, given):
        self.ends[at] = {"end": "host", "secret": given["secret"], "seen": {}}
        links = [f"table/#live1{sort}{given['key'][:8]}{given['secret']}" for sort in "pw"]
        self.tell(tab, "host", "links", {"links": [*links, "data:,", "data:,"]})
        self.tell(tab, "host", "status", LIVE)

    def _publish(self, at, tab, given, final=False):
        self.states[self.ends[at]["secret"]] = {**given, "final": final}
        self.traffic.append(json.dumps(given, ensure_ascii=False))
        self.published += 1

    def _end(self, at, tab, given):
        self._publish(at, tab, given, True)

    def _stop(self, at, tab, given):
        self.ends[at] = None

    def _read(self, at, tab, given):
        link = given["fragment"]
        read = {"referee": link[6:14], "relays": ["ws://127.0.0.1:9"], "canPlay": link[5] == "p"}
        self.tell(tab, "guest", "read", {**read, "fragment": link, "key": self._key()})

    def _join(self, at, tab, given):
        self.ends[at] = {
            "end": "guest",
            "secret": given["fragment"][14:],
            "id": id_of(given["key"]),
            "seen": None,
        }
        self.tell(tab, "guest", "id", {"id": id_of(given["key"])})

    def _send(self, at, tab, given):
        self.guests.setdefault(self.ends[at]["secret"], {})[self.ends[at]["id"]] = given["text"]

    def _deliver(self, at):
        tab, end = self.tabs[at], self.ends[at]
        if end and end["end"] == "host":
            for guest, text in self.guests.get(end["secret"], {}).items():
                if end["seen"].get(guest) != text:
                    end["seen"][guest] = text
                    self.tell(tab, "host", "guest", {"id": guest, "text": text})
                    return True
        elif end and self.states.get(end["secret"]) is not end["seen"]:
            state = end["seen"] = self.states[end["secret"]]
            self.tell(tab, "guest", "state", {**state, "own": state["own"].get(end["id"])})
            self.tell(tab, "guest", "status", {**LIVE, "referee": "live", "age": 0})
            return True
        return False
