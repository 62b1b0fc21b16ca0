"""For parity scripts: drives a widget through the host, as the page does."""

import json

from pyice.browser.host import Host
from pyice.dice import SeededDice


def drive(module, actions, options=(), seed=1):
    """Each action is (name, value, text, fields), or the start of that. Yields every answer and view."""
    host = Host(SeededDice(seed))

    def ask(*request):
        return json.loads(host.handle(json.dumps(request)))

    assert "error" not in ask("mount", 1, module.__name__, dict(options))
    yield ask("view", 1)["html"]
    for action in actions:
        answer = ask("act", 1, *action, *["", "", []][len(action) - 1 :])
        yield answer.get("error") or answer["say"]
        yield "|".join([part for effect in answer.get("effects", ()) for part in effect])
        yield ask("view", 1)["html"]
