"""Sharing the odds calculator.

The calculator also listens for links itself: opening one here has no effects, so cannot ask for the further
turns that a large question needs. Whichever comes second finds the question asked, and changes nothing.
"""

from pyice.codec.links import Link
from pyice.ice.odds.comparison import Comparison
from pyice.screens.odds.answering import Answering
from pyice.share.ice.odds_links import ODDS, question_data, question_version, read_question
from pyice.share.ice.odds_reports import forecast_report, odds_report
from pyice.share.sharing import Shared, Sharing


def share(state: Answering, value: str) -> Shared:
    data, answer = question_data(state.question), state.answer
    version = question_version(state.question)
    if answer is None:
        return Shared(
            ODDS, data, note="The figures are not ready, so there is only the link.", version=version
        )
    report = odds_report(answer) if isinstance(answer, Comparison) else forecast_report(answer)
    return Shared(ODDS, data, report, version=version)


def open_link(state: Answering, link: Link) -> Answering:
    return state.asking(read_question(link))


SHARINGS = (Sharing(ODDS, share, open_link),)
