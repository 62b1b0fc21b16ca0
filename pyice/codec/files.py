"""The envelope of every saved game and sheet: JSON that names its format and its version."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.json_text import from_json, to_json
from pyice.errors import LimitError, SaveError
from pyice.text import is_letter

Migration: TypeAlias = Callable[[Data], dict[str, object]]
_MEGABYTES = limits.SAVE_BYTES // 1_000_000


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
        """The file's text. Refuses to write what it could not read back."""
        lines = [f'"format": {to_json(self.name)}', f'"version": {self.version}']
        lines += [f"{to_json(key)}: {to_json(fields[key], 1, '  ')}" for key in sorted(fields)]
        text = "{\n  " + ",\n  ".join(lines) + "\n}\n"
        if len(text) > limits.SAVE_BYTES:
            raise LimitError(f"A {self.noun} can be {_MEGABYTES} MB at most.")
        return text

    def read(self, text: str) -> Data:
        """The fields, as of the present version, without the envelope. Raises `SaveError`."""
        opening = f"This {self.noun} cannot be opened"
        if len(text) > limits.SAVE_BYTES:
            raise SaveError(f"{opening}. It is larger than {_MEGABYTES} MB.")
        if "{" not in text:
            raise SaveError(f"{opening}. The file is {'of some other sort' if text.strip() else 'empty'}.")
        if text.startswith("{\\rtf"):
            raise SaveError(f"{opening}. It was saved as rich text: save it again as plain text.")
        try:
            found = from_json(text)
        except SaveError as error:
            raise SaveError(f"{opening}. {error}") from None
        if not isinstance(found, dict) or "format" not in found:
            raise SaveError(f"{opening}. The file is of some other sort.")
        whole = Data(found, SaveError, opening)
        whole["format"].one_of([self.name])
        version = whole["version"].whole(1)
        if version > self.version:
            raise SaveError(
                f"{opening}. It comes from a newer release (file version {version}; this release reads "
                f"up to {self.version}). Reload the page or update the package, then try again."
            )
        data = Data(
            {key: found[key] for key in found if key not in ("format", "version")}, SaveError, opening
        )
        for migrate in self.migrations[version - 1 :]:
            with data:
                data = Data(migrate(data), SaveError, opening)
        return data


def file_name(name: str, ending: str) -> str:
    """A name that every system allows a file: the letters and digits of `name`, a hyphen and `ending`."""
    plain = "".join([c if is_letter(c) or "0" <= c <= "9" else " " for c in name.lower()])
    return "-".join([*[word for word in plain.split(" ") if word], ending])
