"""Sharing a conversion."""

from pyice.codec.links import Link
from pyice.nsr.conversion import DUNE_SKILLS, HIGHEST_SCORE, LOWEST_SCORE, convert
from pyice.share.nsr.sheet_reports import conversion_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.nsr.converter import NAME, Scores


def _share(scores: Scores, value: str) -> Shared:
    return Shared(NAME, scores, conversion_report(convert(*scores)))


def _open(scores: Scores, link: Link) -> Scores:
    return tuple([score.whole(LOWEST_SCORE, HIGHEST_SCORE) for score in link.data.row(len(DUNE_SKILLS))])


SHARING = Sharing(NAME, _share, _open)
