"""The relays that a live table tries when the referee invites. `scripts/live/link.js` has the same rules."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from pyice.site.errors import BuildError

# Other people's servers, which we have not tried. An invitation names the first that carry a test message.
DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://nostr.data.haus",
    "wss://nostr.oxtr.dev",
    "wss://relay.nostr.wirednet.jp",
    "wss://purplerelay.com",
    "wss://relay.mostr.pub",
)
# Relays with one operator fail together, so a table uses only one. A relay that is not here goes by its host.
OPERATORS = {"wss://nostr.mom": "nos.lol"}
MOST_RELAYS = 16
LONGEST_ADDRESS = 100

_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}|::1")
_ADDRESS = re.compile(r"wss?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?([/?][^\s#]*)?", re.ASCII | re.IGNORECASE)


def checked_relays(addresses: Sequence[str]) -> list[str]:
    """The addresses, each once. Raises `BuildError` for one that a browser could not use."""
    relays = list(dict.fromkeys(_checked(address.strip()) for address in addresses))
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise BuildError(f"A site names from 1 to {MOST_RELAYS} relays, not {len(relays)}.")
    return relays


def _checked(address: str) -> str:
    malformed = BuildError(f"A relay's address must look like wss://relay.example.org, not “{address}”.")
    try:
        parts = urlsplit(address)
        if not _ADDRESS.fullmatch(address) or parts.port == 0:
            raise malformed
    except ValueError:
        raise malformed from None
    if parts.scheme == "ws" and not _LOOPBACK.fullmatch(parts.hostname or ""):
        raise BuildError(f"The relay {address} needs wss://. Browsers allow ws:// only on their own machine.")
    if len(address) > LONGEST_ADDRESS:
        raise BuildError(f"The relay {address} has an address longer than {LONGEST_ADDRESS} characters.")
    return address
