"""The shapes of what the devices at a party's live table tell each other. A guest's character is a member."""

from functools import cache
from typing import Any

from pyice.codec.schema import TEXT, Row
from pyice.share.live import Messages
from pyice.share.party import PartyFormat


@cache
def messages_of(form: PartyFormat[Any]) -> Messages:
    return Messages(form.name, form.moves, form.party, form.member, Row(TEXT, TEXT))
