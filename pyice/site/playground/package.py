"""The package as the playground downloads it."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pyice.site.paths import PACKAGE

# These need a terminal or other packages.
_LEFT_OUT = ("__main__.py", "cli", "site")


def archive() -> bytes:
    """A zip of the package's own sources, with the runner beside it. The same sources give the same bytes."""
    sources = {"playground_runner.py": Path(__file__).with_name("runner.py")}
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] not in _LEFT_OUT:
            sources[path.relative_to(PACKAGE.parent).as_posix()] = path
    packed = BytesIO()
    with ZipFile(packed, "w") as zipped:
        for name in sorted(sources):
            zipped.writestr(ZipInfo(name), sources[name].read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()
