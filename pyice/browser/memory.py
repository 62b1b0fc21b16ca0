"""A widget's state as JSON, for its tab to keep over a reload. It is no stored format: a state that a later
release cannot take back is dropped, so whatever must last belongs in a document.
"""

import sys
from dataclasses import fields, is_dataclass
from typing import Any


def written(value: Any) -> Any:
    if is_dataclass(value):
        made = {field.name: written(getattr(value, field.name)) for field in fields(value)}
        return {"module": type(value).__module__, "class": type(value).__name__, "fields": made}
    if isinstance(value, (tuple, list)):
        return [written(item) for item in value]
    if value is None or isinstance(value, (bool, int, str)):
        return value
    raise TypeError(f"A tab cannot remember a {type(value).__name__}.")


def restored(value: Any) -> Any:
    if isinstance(value, dict):
        record = getattr(sys.modules[value["module"]], value["class"])
        if not (value["module"].startswith("pyice.") and is_dataclass(record)):
            raise TypeError("Only the package's own records are remembered.")
        return record(**{name: restored(item) for name, item in value["fields"].items()})  # type: ignore[operator]
    return tuple([restored(item) for item in value]) if isinstance(value, list) else value
