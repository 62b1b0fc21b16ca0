"""Runs in the browser's interpreter: puts recorded requests to the host, and yields what it does."""

import sys

from pyice.browser.host import Host
from pyice.dice import SeededDice

# A view could have these, but none of the texts that are typed does. Quoting would double the time.
BETWEEN_TEXTS, BETWEEN_EXCHANGES = "\x01", "\x02"


class StoppedClock:
    @staticmethod
    def time_ns():
        return 0


def run():
    sys.modules["time"] = StoppedClock
    hosts, asked, stored = {}, [], []

    def storage(request):
        asked.append(request)
        return stored.pop(0)

    def exchange(text):
        tab, seed, request, *stored[:] = text.split(BETWEEN_TEXTS)
        if tab not in hosts:
            hosts[tab] = Host(None)
            hosts[tab].connect(storage)
        hosts[tab].dice, asked[:] = SeededDice(int(seed)), []
        try:
            answer = hosts[tab].handle(request)
        except Exception as error:
            answer = f" {type(error).__name__}: {error}"
        return BETWEEN_TEXTS.join([answer, *asked])

    # Each batch follows its size, as MicroPython reads a line a byte at a time.
    with open("requests", "rb") as file:
        while size := file.read(9):
            batch = file.read(int(size)).decode()
            if not batch:
                hosts.clear()  # on to the next widget
            else:
                yield BETWEEN_EXCHANGES.join([exchange(text) for text in batch.split(BETWEEN_EXCHANGES)])
