"""Caches."""

from collections.abc import Callable
from typing import Any


def lru_cache(maxsize: int | None = 128) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """A full cache is emptied whole: MicroPython's ordered dict is too slow to track what is oldest."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        # By hash, because a miss in MicroPython's dict may compare the key with every other.
        known: dict[int, list[tuple[Any, Any]]] = {}

        def cached(*arguments: Any, **keywords: Any) -> Any:
            key = (arguments, tuple(sorted(keywords.items()))) if keywords else arguments
            slot = hash(key)
            for earlier, value in known.get(slot, ()):
                if earlier == key:
                    return value
            value = function(*arguments, **keywords)
            if maxsize is not None and len(known) >= maxsize:
                known.clear()
            known.setdefault(slot, []).append((key, value))
            return value

        return cached

    return decorate


cache = lru_cache(None)


class cached_property:
    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        value = self.function(instance)
        setattr(instance, self.name, value)
        return value
