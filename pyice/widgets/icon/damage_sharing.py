"""Sharing a damage roll, with its target."""

from dataclasses import replace

from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.icon.wording import health_line
from pyice.share.icon.layouts import THROW
from pyice.share.icon.sheets import HEALTH
from pyice.share.report import Paragraph
from pyice.share.sharing import Shared, Sharing
from pyice.values import NOTE_LENGTH
from pyice.widgets.icon.damage import NAME, Strike
from pyice.widgets.icon.roller_links import read_throw, throw_report


def _share(state: Strike, value: str) -> Shared:
    report = throw_report(state.throw)
    target = Paragraph(f"{state.said} The target: {health_line(state.target)}.")
    data = [THROW.write(state.throw, LINK), HEALTH.write(state.target, LINK), state.said]
    return Shared(NAME, data, replace(report, blocks=[*report.blocks, target]))


def _open(state: Strike, link: Link) -> Strike:
    # A roll shared from a sheet has no target.
    throw, target, said = link.data.row(3, None, "")
    health = state.target if target.is_none else HEALTH.read(target, LINK)
    return Strike(read_throw(throw, NAME), health, said.text(NOTE_LENGTH))


SHARING = Sharing(NAME, _share, _open)
