import inspect

from tests.public_api import LIST, lines, public


def test_no_public_name_or_signature_has_changed():
    assert lines() == LIST.read_text(encoding="utf-8").splitlines(), "See tests/public_api.py"


def test_every_public_name_is_documented():
    described = [(name, thing) for name, thing in public() if not isinstance(thing, str | tuple)]
    assert [name for name, thing in described if not inspect.getdoc(thing)] == []
