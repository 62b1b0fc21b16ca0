"""Runs a second relay program, PyPI's `nostr-relay`, on loopback.

It is installed apart from the project's packages, from `second_relay.txt`, when it is first wanted.
"""

import hashlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

LOCK = Path(__file__).with_suffix(".txt")
# Its default of 4,096 characters is too small for a table. Nothing that dials other relays is switched on.
SETTINGS = {
    "max_event_size": 65_536,
    "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3"},
    "logging": {"version": 1},
}


def installed():
    folder = LOCK.parents[2] / "build/second-relay" / hashlib.sha256(LOCK.read_bytes()).hexdigest()[:12]
    if not (folder / "ready").exists():
        install = ["pip", "install", "--quiet", "--system-certs", "--require-hashes", "-r", LOCK]
        uv = Path(sys.executable).with_name("uv")
        subprocess.run([uv, *install, "--python", sys.executable, "--target", folder], check=True)
        (folder / "ready").touch()
    return folder


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def start(folder):
    """The process and its address. It starts a new database in `folder`."""
    for file in Path(folder).iterdir():
        file.unlink()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {**SETTINGS, "gunicorn": {"bind": f"127.0.0.1:{port}", "host": "127.0.0.1"}}
    Path(folder, "relay.yaml").write_text(json.dumps(settings), encoding="utf-8")
    run = "from nostr_relay.cli import main; main()"
    command = [sys.executable, "-S", "-c", run, "-c", "relay.yaml", "serve", "--use-uvicorn"]
    environment = {**os.environ, "PYTHONPATH": str(installed())}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while not is_listening(port):
        assert process.poll() is None, "The relay did not start."
        time.sleep(0.05)
    return process, f"ws://127.0.0.1:{port}"
