"""The browser's interpreters, under Node. MicroPython is run as the site serves it."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from pyice.site import bundles
from pyice.site.lowering import lower
from pyice.site.node import NODE


class Engine:
    def __init__(self, name, node):
        self.name, self.node = name, node

    def run(self, module, source, files=None):
        """The lines that a script's `run()` yields. `files` are added to what it imports, or replace it."""
        source = lower(source, module) if self.name == "micropython" else source
        needed = bundles.closure(bundles.imports(source, module), self.name)
        files = bundles.files(needed, self.name) | {f"{module}.py": source} | (files or {})
        print(json.dumps({"files": files, "module": module}), file=self.node.stdin, flush=True)
        answer = json.loads(self.node.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["lines"]


@contextmanager
def started(name, runtime):
    command = [NODE, Path(__file__).parent / "engine.mjs", name, (runtime / "micropython.mjs").as_uri()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield Engine(name, node)
