"""A real Nostr relay on loopback, behind a proxy that records its traffic and can disturb it.

It needs nothing of the browser's driver, so it serves Playwright, Selenium and Node alike.
"""

import asyncio
import json
import logging
import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import WebSocketException

from tests.browser import second_relay

# For a build that no browser opens.
UNUSED_RELAY = "ws://127.0.0.1:9"
# The addresses of relays that a test has killed. A failure to reach any other is a problem.
KILLED = set()

_QUIET = logging.Logger("relays", logging.CRITICAL)


class Relay:
    """A context manager. A `lazy` one starts its process when it is first dialled.

    A `second` one is another program: see `second_relay.py`.
    """

    def __init__(self, events_per_minute=100_000, proof_of_work=0, lazy=False, second=False, habit=None):
        # One of `relay_habits.py`, which may be changed at any time, and the answers that it has given.
        self.habit, self.refusals = habit, []
        # Seconds by which a test has put its clock forward.
        self.skipped = 0
        self._folder = second and tempfile.TemporaryDirectory()
        # Every message either way, as text, before any doubling.
        self.traffic = []
        # Set this, and each event is passed on twice, each time after a delay of its own.
        self.disorderly = False
        self._settings = [str(events_per_minute), str(proof_of_work)]
        self._lazy = lazy
        self._dead = False
        self._process = None
        self._clients = set()
        self._hosts = set()
        self._frozen = set()
        self._delays = random.Random(1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._call(self._listen())
        if not self._lazy:
            self._start()
        return self

    def __exit__(self, *_):
        self._call(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self._folder:
            self._folder.cleanup()

    def kill(self):
        """End its process and every connection. The port stays ours, and turns callers away."""
        KILLED.add(self.url)
        self._call(self._stop())

    def restart(self):
        """Bring it back empty, at the same address."""
        self.kill()
        self._start()
        self._dead = False

    def freeze(self, side=None):
        """Leave the present connections open but silent, as after a phone's sleep. New ones work.

        A `side` is "host" or "guests".
        """
        sides = {None: self._clients, "host": self._hosts, "guests": self._clients - self._hosts}
        self._frozen |= sides[side]

    def inject(self, message):
        """Send every client this text, as a dishonest relay might."""
        self._loop.call_soon_threadsafe(broadcast, self._clients, message)

    def events(self, author=None):
        """The distinct events that it has been sent, whether or not it took them."""
        sent = [message[1] for message in map(json.loads, list(self.traffic)) if message[0] == "EVENT"]
        events = {event["id"]: event for event in sent if isinstance(event, dict)}
        return [event for event in events.values() if author in (None, event["pubkey"])]

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    def _start(self):
        if self._folder:
            self._process, self._address = second_relay.start(self._folder.name)
            return
        command = [sys.executable, "-P", Path(__file__).with_name("relay_server.py"), *self._settings]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._address = self._process.stdout.readline().strip()
        assert self._address.startswith("ws://127.0.0.1:"), "The relay did not start."

    async def _listen(self):
        def admit(client, _):
            return client.respond(HTTPStatus.BAD_GATEWAY, "") if self._dead else None

        settings = {"compression": None, "ping_interval": None, "close_timeout": 0.1, "logger": _QUIET}
        self._server = await serve(self._serve, "127.0.0.1", 0, process_request=admit, **settings)
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def _stop(self):
        self._dead = True
        for client in self._clients:
            client.transport.abort()
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    async def _close(self):
        await self._stop()
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _serve(self, client):
        if self._dead:
            return
        if not self._process:
            self._start()
        self._clients.add(client)
        with suppress(OSError, WebSocketException):
            async with connect(self._address, proxy=None, ping_interval=None, logger=_QUIET) as relay:
                await asyncio.gather(self._carry(client, relay, client), self._carry(relay, client, client))
        self._clients.discard(client)

    async def _carry(self, source, target, client):
        late = []
        with suppress(WebSocketException):
            async for message in source:
                if client in self._frozen:
                    continue
                self.traffic.append(message)
                if source is client and not (message := await self._admitted(message, client)):
                    continue
                if self.disorderly and message.startswith('["EVENT"'):
                    late += [asyncio.create_task(self._send_late(target, message)) for _ in range(2)]
                else:
                    await target.send(message)
        await asyncio.gather(*late)
        await target.close()

    async def _admitted(self, text, client):
        """A client's message as the relay is to get it, if it is."""
        message = json.loads(text)
        if message[0] == "REQ" and any("limit" in wanted for wanted in message[2:]):
            self._hosts.add(client)
        refusal = self.habit and self.habit(message, time.monotonic() + self.skipped)
        if not refusal:
            return json.dumps(message)
        self.refusals.append(refusal)
        await client.send(json.dumps(refusal))
        return None

    async def _send_late(self, target, message):
        await asyncio.sleep(self._delays.uniform(0, 0.25))
        with suppress(WebSocketException):
            await target.send(message)
