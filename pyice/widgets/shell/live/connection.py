"""What the loader's `live/` is asked to do, and what it says of the relays."""

import json
from dataclasses import dataclass
from typing import Any

from pyice.widgets.widget import Effect

# The screen is about to change under the reader's thumb, so a tap that is on its way does nothing.
HOLD_TAPS = Effect("hold-taps")


@dataclass(frozen=True)
class Status:
    """How this device stands with the relays. See `live/transport.js` for the values of each field."""

    connected: int = 0
    trouble: str = ""
    reason: str = ""
    is_late: bool = False
    is_full: bool = False
    referee: str = "checking"
    age: int | None = None
    faults: tuple[tuple[str, str], ...] = ()

    @property
    def is_carried(self) -> bool:
        return self.connected > 0 and not self.trouble


def ask(verb: str, **given: object) -> Effect:
    """The answers come as the tap "host-event" or "guest-event", whose value says what each is."""
    return Effect("live", (verb, json.dumps(given, ensure_ascii=False)))


def read_status(event: dict[str, Any]) -> Status:
    fields = [event[name] for name in ("connected", "trouble", "reason", "late", "full")]
    faults = tuple([(relay, reason) for relay, reason in event.get("faults", ())])
    return Status(*fields, event.get("referee", "checking"), event.get("age"), faults)  # type: ignore[call-arg]


def relay_trouble(status: Status) -> str:
    """What is wrong between this device and the relays, if anything."""
    if status.trouble == "failed":
        return status.reason
    if status.trouble == "limited":
        return "A relay is limiting how fast this device may send, so messages will be late."
    if status.trouble == "refused":
        return f"A relay is refusing this device’s messages, and no other takes them. {status.reason}"
    if status.trouble == "unreachable":
        return "No relay can be reached. Check your connection. This device keeps trying."
    return "The last message has not reached a relay yet. This device keeps trying." if status.is_late else ""


def relay_names(relays: list[str] | tuple[str, ...]) -> list[str]:
    return [relay.partition("//")[2].rstrip("/") for relay in relays]


def guest_code(guest: str) -> str:
    """A few characters of her key, on both screens, to be compared aloud before she is admitted."""
    return guest[:4].upper()
