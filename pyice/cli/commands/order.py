"""`pyice order`: the speaking order for dice that have been rolled."""

from dataclasses import asdict

import typer

from pyice.cli.files import FileArgument, read_text
from pyice.cli.ice_colours import dice_painter
from pyice.cli.ice_json import order_json
from pyice.cli.ice_options import InitiatorOption, LoneIceSpeaks, RoundsFollowOn, seat_of
from pyice.cli.reports import PLAIN, FormatOption, JsonOption, say_result
from pyice.codec.links import is_link
from pyice.errors import LinkError
from pyice.ice.notation.lines import lines_of
from pyice.ice.notation.read_hands import RolledHands, parse_hands
from pyice.ice.notation.tokens import looks_like_dice
from pyice.ice.notation.write import format_hands
from pyice.ice.options import TableOptions
from pyice.share.ice.conflict_links import open_conflict
from pyice.share.ice.reports import hands_report


def register(app: typer.Typer) -> None:
    app.command()(order)


def order(
    file: FileArgument = None,
    initiator: InitiatorOption = None,
    lone_ice_speaks: LoneIceSpeaks = False,
    rounds_follow_on: RoundsFollowOn = False,
    form: FormatOption = PLAIN,
    as_json: JsonOption = False,
) -> None:
    """Put a rolled conflict in speaking order.

    Write a line for each character, in clockwise order. Ice joins the group written before it.

    \b
      Brand (initiator): Sword 1 4 4 4 ice 1
      Wren: Gossip 1, Coin 1 3, Charm 5
      Isa: nothing

    A conflict copied from the site as plain text will do too, and so will its link, in place of FILE.

    \b
    Examples:
      pyice order rolls.txt
      pyice order rolls.txt --initiator Wren --format bbcode
      pyice conflict Wren Brand | pyice order --json
    """
    asked = TableOptions(lone_ice_speaks=lone_ice_speaks, rounds_follow_on=rounds_follow_on)
    is_address = file is not None and ("://" in file or file.startswith("#"))
    rolled = _from_link(file, asked) if file and is_address else _from_text(read_text(file), asked)
    hands, options = rolled.hands, rolled.options
    seat = rolled.initiator if initiator is None else seat_of(initiator, [hand.name for hand in hands])
    paint = dice_painter([group.characteristic for hand in hands for group in hand.groups])
    say_result(order_json(hands, seat, options), hands_report(hands, seat, options), as_json, form, paint)


def _from_text(text: str, options: TableOptions) -> RolledHands:
    # Written dice come before a link, as they may have been edited since it was made.
    if is_link(text) and not any(line.name and looks_like_dice(line.body) for line in lines_of(text)):
        return _from_link(text, options)
    return parse_hands(text, options)


def _from_link(link: str, asked: TableOptions) -> RolledHands:
    """Read the link's own fragment. Nothing is fetched."""
    conflict = open_conflict(link)
    if conflict.step in ("draw", "put-back"):
        raise LinkError("The dice in this link have not been rolled yet, so there is no order.")
    options = TableOptions(
        **{name: on or getattr(asked, name) for name, on in asdict(conflict.options).items()}
    )
    return parse_hands(format_hands(conflict.hands, conflict.initiator), options)
