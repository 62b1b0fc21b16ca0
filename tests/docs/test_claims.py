"""What the site must never claim."""

import re

from pyice.site.paths import DOCS, OVERRIDES, PACKAGE


def test_no_roll_is_called_verified():
    """With no server to witness it, a link or a file is a record and never a proof."""
    sources = [*DOCS.rglob("*.md"), *PACKAGE.rglob("*.py"), *OVERRIDES.rglob("*.js")]
    assert {path.suffix for path in sources} == {".md", ".py", ".js"}
    claim = re.compile(r"verifi(ed|able)|provably|tamper.?proof", re.IGNORECASE)
    assert [path.name for path in sources if claim.search(path.read_text(encoding="utf-8"))] == []
