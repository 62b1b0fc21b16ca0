"""The package for a browser's Pyodide: the playground's download, and a wheel for anybody's own page."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pyice.site.paths import PACKAGE

# These need a terminal or other packages.
_LEFT_OUT = ("__main__.py", "cli", "site")
_METADATA = ("Metadata-Version", "Name", "Version", "Summary", "Requires-Python", "License-Expression")
_TAG = "py3-none-any"


def playground_archive() -> bytes:
    """A zip of the package's own sources, with the runner beside it."""
    runner = (PACKAGE / "site/playground_runner.py").read_bytes()
    return _zipped({"playground_runner.py": runner, **_sources()})


def write_wheel(folder: Path) -> Path:
    """Unlike the project's own wheel, it has no sources of the site and depends on nothing."""
    project = distribution("pyice-rpg")
    name = f"pyice_rpg-{project.version}"
    about = {
        "METADATA": "".join(f"{field}: {project.metadata[field]}\n" for field in _METADATA),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: pyice\nRoot-Is-Purelib: true\nTag: {_TAG}\n",
        "licenses/LICENSE": project.read_text("licenses/LICENSE") or "",
    }
    files = _sources() | {f"{name}.dist-info/{file}": text.encode() for file, text in about.items()}
    record = f"{name}.dist-info/RECORD"
    lines = [f"{path},sha256={_hash(content)},{len(content)}\n" for path, content in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    wheel = folder / f"{name}-{_TAG}.whl"
    folder.mkdir(exist_ok=True)
    wheel.write_bytes(_zipped(files))
    return wheel


def _sources() -> dict[str, bytes]:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted([*PACKAGE.rglob("*.py"), PACKAGE / "py.typed"])
        if path.relative_to(PACKAGE).parts[0] not in _LEFT_OUT
    }


def _hash(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
