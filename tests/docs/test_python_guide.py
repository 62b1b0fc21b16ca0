"""The examples in the Python guide are true."""

import doctest
import shutil
from pathlib import Path

from pyice.site.paths import DOCS

SAVE = Path(__file__).parents[1] / "share/table/saves/file-1.json"


def test_the_guide(tmp_path, monkeypatch):
    shutil.copy(SAVE, tmp_path / "salt-road.json")
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "python/index.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 30) == (0, True)
