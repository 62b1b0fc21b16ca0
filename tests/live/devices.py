"""A device that runs the live table's transport in Node. Killing it and making another is a reload."""

import json
import queue
import subprocess
import threading
import time
from pathlib import Path

from pyice.site.node import NODE, node_modules


class RefusedError(Exception):
    pass


def until(condition):
    """Generous, as it waits for a condition and measures nothing."""
    deadline = time.monotonic() + 45
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def skip(seconds, devices, relays=()):
    """Put every clock forward, in steps. The devices must be `offline`, or the site would undo it."""
    for _ in range(seconds // 2):
        for relay in relays:
            relay.skipped += 2
        for device in devices:
            if device.is_on:
                device.call("skip", 2000)


class Device:
    def __init__(self, site, clock_error=0):
        node_modules()
        self.heard, self.is_on = [], True
        self._answers = queue.Queue()
        command = [NODE, Path(__file__).with_name("device.mjs"), site, str(clock_error * 1000)]
        self._node = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._node.stdout:
            if line.endswith("\n"):
                said = json.loads(line)
                self.heard.append(said["message"]) if "message" in said else self._answers.put(said)

    def kill(self):
        self.is_on = False
        self._node.kill()
        self._reader.join()
        self._node.__exit__(None, None, None)

    def run(self, expression):
        print(json.dumps(expression), file=self._node.stdin, flush=True)
        answer = self._answers.get(timeout=60)
        if "fault" in answer:
            raise RefusedError(answer["fault"])
        return answer["result"]

    def call(self, function, *arguments):
        return self.run(f"{function}(...{json.dumps(arguments)})")

    def host(self, settings):
        self.run(f"void (self.end = host({json.dumps(settings)}, listener))")
        return self

    def join(self, key, fragment):
        self.run(f"void (self.end = join({json.dumps({'key': key, 'fragment': fragment})}, listener))")
        return self

    def publish(self, *arguments):
        self.call("end.publish", *arguments)

    def all(self, kind):
        return [message for message in list(self.heard) if message["type"] == kind]

    def latest(self, kind):
        return [{}, *self.all(kind)][-1]

    def wait(self, kind, **fields):
        """Until the latest message of this kind has these fields."""
        try:
            until(lambda: fields.items() <= self.latest(kind).items())
        except AssertionError:
            raise AssertionError(f"Waited for {fields!r:.200}, after {self.heard[-6:]!r:.2000}") from None

    def texts(self, guest):
        return [message["text"] for message in self.all("guest") if message["id"] == guest]
