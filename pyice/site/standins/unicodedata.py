"""The browser's knowledge of Unicode."""

from functools import lru_cache

import js

from pyice.site.standins.builtins import string_method

_CATEGORIES = "Ll Lu Lo Lm Lt Mn Mc Me Nd Nl No Zs Zl Zp Po Pd Ps Pe Pi Pf Pc So Sm Sk Sc Cc Cf Cs Co Cn"
_category = js.Function(
    "names",
    "const tests = names.split(' ').map(name => [name, new RegExp(`\\\\p{${name}}`, 'u')]);"
    "return code => tests.find(([, test]) => test.test(String.fromCodePoint(code)))[0]",
)(_CATEGORIES)


def normalize(form: str, text: str) -> str:
    return string_method(text, "normalize", form)


@lru_cache(maxsize=1024)
def category(character: str) -> str:
    return str(_category(ord(character)))
