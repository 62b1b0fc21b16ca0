"""All that the build lets browser code use gives the same on MicroPython, once lowered, as on CPython."""

import ast
import json
import random
import re
import sys
from types import ModuleType

import pytest

from pyice.site import vocabulary
from pyice.site.lowering import lower
from tests.parity.operations import EXAMPLES, MISSING, PRELUDE, SIGNATURE, TYPES, any_values

ROUNDS = 200
SOURCE = PRELUDE + "EXAMPLES = [" + "".join(f"lambda {SIGNATURE}: ({text}),\n" for text in EXAMPLES) + "]\n"
RUN = """
def plain(value):
    kind = type(value)
    if kind in (dict, set):
        return [kind.__name__, [plain(item) for item in sorted(value.items() if kind is dict else value)]]
    if kind in (list, tuple, bytes):
        return [kind.__name__, [plain(item) for item in value]]
    return value

def outcome(example, values):
    try:
        return plain(example(*variables(*values)))
    except Exception as error:
        return {"raises": type(error).__name__}

def run():
    for line in ROUNDS:
        values = json.loads(line)
        yield json.dumps([outcome(example, values) for example in EXAMPLES])
"""


@pytest.mark.slow
def test_every_example_gives_the_same_on_both(micropython, monkeypatch):
    chance = random.Random(1)
    rounds = [json.dumps(any_values(chance), ensure_ascii=False) for _ in range(ROUNDS)]
    script = f"{SOURCE}{RUN}\nROUNDS = {rounds!r}"
    monkeypatch.setitem(sys.modules, "operations", here := ModuleType("operations"))
    exec(script, vars(here))
    differences, answered = {}, set()
    for values, ours, theirs in zip(rounds, here.run(), micropython.run("operations", script), strict=True):
        for example, wanted, found in zip(EXAMPLES, json.loads(ours), json.loads(theirs), strict=True):
            if example in MISSING:
                assert found == {"raises": "AttributeError"}
            elif repr(wanted) != repr(found):
                differences.setdefault(example, f"{example} is {found!r}, not {wanted!r}, for {values}")
            if wanted not in ({"raises": "NameError"}, {"raises": "AttributeError"}):
                answered.add(example)
    assert not differences, "\n".join(differences.values())
    assert answered == set(EXAMPLES)


def test_the_build_takes_every_example():
    assert lower(SOURCE, "pyice.operations")


def test_the_vocabulary_has_nothing_that_lacks_an_example():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    names = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}
    listed = (vocabulary.METHODS, vocabulary.FUNCTIONS, vocabulary.TYPES, vocabulary.ERRORS)
    assert set().union(*listed, vocabulary.SPECIAL_NAMES, *vocabulary.LIBRARY.values()) <= names
    calls = [node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    keywords = {(call.func.id, keyword.arg) for call in calls for keyword in call.keywords}
    assert {(name, key) for name, keys in vocabulary.FUNCTIONS.items() for key in keys} <= keywords
    # The build cannot tell what a method is called on, so each type that has it needs an example.
    methods = {
        (letter, name) for letter, kind in TYPES.items() for name in vocabulary.METHODS & set(dir(kind))
    }
    assert methods <= set(re.findall(r"\b([a-z])\.(\w+)", SOURCE))
