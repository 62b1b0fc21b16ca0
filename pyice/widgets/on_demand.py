"""Parts of a widget that a page downloads only when they are wanted. Each sets `ON_DEMAND`."""

import sys
from typing import Any

from pyice.errors import NotFetched


def load_module(module: str) -> Any:
    """Call this first, before changing anything: the tap is sent again once the module is at hand."""
    if module not in sys.modules:
        try:
            __import__(module)
        except ImportError:
            raise NotFetched(module) from None
    return sys.modules[module]
