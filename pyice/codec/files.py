"""The envelope of every saved game and sheet: JSON that names its format and its version."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.json_text import to_json
from pyice.errors import SaveError
from pyice.text import is_letter, tidy

Migration: TypeAlias = Callable[[Data], dict[str, object]]
TOO_LARGE = f"It is larger than the limit of {limits.SAVE_BYTES // 1_000_000} MB."


def unchanged(old: Data) -> dict[str, object]:
    """The migration to a version that only adds fields with defaults."""
    return old.fields()


@dataclass(frozen=True)
class FileFormat:
    """One sort of file.

    Attributes:
        name: What the file's `format` field says, such as "pyice-table".
        noun: What a player calls it, such as "saved game".
        migrations: One for each past version, oldest first. Each returns the next version's fields.
    """

    name: str
    noun: str
    migrations: tuple[Migration, ...] = ()

    @property
    def version(self) -> int:
        """The version that is written."""
        return len(self.migrations) + 1

    def write(self, fields: Mapping[str, object]) -> str:
        """The file's text."""
        lines = [f'"format": {to_json(self.name)}', f'"version": {self.version}']
        lines += [f'"{key}": {to_json(fields[key], 1, "  ")}' for key in sorted(fields)]
        return "{\n  " + ",\n  ".join(lines) + "\n}\n"

    def read(self, text: str) -> Data:
        """The fields, as of the present version, without the envelope. Raises `SaveError`."""
        opening = f"This {self.noun} cannot be opened"
        if len(text) > limits.SAVE_BYTES or len(text.encode("utf-8", "replace")) > limits.SAVE_BYTES:
            raise SaveError(f"{opening}. {TOO_LARGE}")
        try:
            found = json.loads(text.lstrip("\ufeff"))
        except (ValueError, RuntimeError) as error:
            raise SaveError(f"{opening}. {_why_not_json(text, getattr(error, 'lineno', 0))}") from None
        named = found.get("format") if isinstance(found, dict) else None
        if named != self.name:
            ours = isinstance(named, str) and named.startswith("pyice-")
            sort = (
                f": “{tidy(str(named)[6:30].replace('-', ' '))}”, for another page of this site"
                if ours
                else ""
            )
            raise SaveError(f"{opening}. The file is of some other sort{sort}.")
        whole = Data(found, SaveError, opening)
        version = whole["version"].whole(1)
        if version > self.version:
            raise SaveError(
                f"{opening}. It comes from a newer release (file version {version}; this release reads "
                f"up to {self.version}). Reload the page or update the package, then try again."
            )
        del found["format"], found["version"]
        for migrate in self.migrations[version - 1 :]:
            with whole:
                whole = Data(migrate(whole), SaveError, opening)
        return whole


def format_of(text: str) -> object:
    """What a file says that it is, for a reader of several sorts. None if it says nothing."""
    try:
        return json.loads(text.lstrip("\ufeff")).get("format")
    except (ValueError, RuntimeError, AttributeError):
        return None


def _why_not_json(text: str, line: int) -> str:
    text = text.strip("\ufeff \t\r\n")
    if "{" not in text:
        return f"The file is {'of some other sort' if text else 'empty'}."
    if text.startswith("{\\rtf"):
        return "It was saved as rich text: save it again as plain text."
    if text.startswith("{") and text.count("{") > text.count("}"):
        return "It stops before its end, so it was cut short."
    return (
        f"Its text is damaged{f' at line {line}' if line else ''}. An editor may have changed its "
        "quote marks or spaces, or put text around it. Use the file as it was downloaded."
    )


def file_name(name: str, ending: str) -> str:
    """A name that every system allows a file: the letters and digits of `name`, a hyphen and `ending`."""
    plain = "".join([c if is_letter(c) or "0" <= c <= "9" else " " for c in name.lower()])
    return "-".join([*[word for word in plain.split(" ") if word], ending])
