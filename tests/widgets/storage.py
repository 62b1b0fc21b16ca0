"""A stand-in for the browser's storage, which answers effects as the loader's `effects.js` does."""

from pyice.widgets.effects import STORAGE_FAILED
from pyice.widgets.widget import Tap


class Storage(dict):
    """`refusing` is "", "full" or "unavailable". Storage that is full still lets keys be removed."""

    EFFECTS = ("store", "read", "read-after-paint", "list-keys")
    refusing = ""

    def answer(self, name, parts, written):
        """The actions that come back from one of the `EFFECTS`. Each (key, text) stored joins `written`."""
        pairs = list(zip(parts[::2], parts[1::2])) if name == "store" else []
        if self.refusing == "unavailable" or (self.refusing and any(text for _, text in pairs)):
            return [Tap(STORAGE_FAILED, self.refusing)]
        if name.startswith("read"):
            return [Tap(parts[0], fields=tuple((key, self[key]) for key in parts[1:] if key in self))]
        if name == "list-keys":
            keys = [key for key in sorted(self) if key.startswith(parts[1])]
            return [Tap(parts[0], fields=tuple((key, "") for key in keys))]
        for key, text in pairs:
            self[key] = text
            if not text:
                del self[key]
        written += pairs
        return []
