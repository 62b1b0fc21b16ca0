"""A question for the odds page, as link data. Stored format: add only at the end of a list."""

from dataclasses import dataclass, replace

from pyice.codec.links import Link
from pyice.codec.schema import LINK, TEXT, Layout, Many
from pyice.errors import LinkError
from pyice.ice.cast import Character, check_seats
from pyice.ice.odds.simulation import Routine
from pyice.share.ice.links import (
    CHARACTER,
    COLOURS,
    SACK,
    colours_version,
    options_data,
    read_character,
    read_options,
)

ODDS = "odds"
SCENES = 12
_USUAL = Routine(scenes=SCENES)
_NO_STORY = (("history", TEXT, ""), ("truths", TEXT, ""))
_BUILDS = Many(Layout(Character, ("name", TEXT), ("sack", SACK), *_NO_STORY, ("colours", COLOURS, ())), 2)


@dataclass(frozen=True)
class Question:
    """What the odds page has been asked.

    Attributes:
        builds: One build, or two to compare.
        chosen: The one that is being edited, and that a forecast is about.
        is_forecast: Whether it shows a forecast, or else the exact odds of one conflict.
        routine: The size of the draw and the table's options, with what else a forecast assumes.
    """

    builds: tuple[Character, ...]
    chosen: int = 0
    is_forecast: bool = False
    routine: Routine = _USUAL

    @property
    def build(self) -> Character:
        return self.builds[self.chosen]


def question_data(question: Question) -> list[object]:
    routine = question.routine
    return [
        _BUILDS.write(question.builds, LINK),
        question.chosen,
        question.is_forecast,
        routine.size,
        options_data(routine.options),
        routine.extra_awards,
        routine.scenes_per_session,
    ]


def question_version(question: Question) -> int:
    return colours_version(question.builds)


def read_question(link: Link) -> Question:
    """The question in a link to the odds page, or a first one about a linked character."""
    if link.kind == CHARACTER:
        # A build is only dice, and goes into the page's address at each tap.
        return Question((replace(read_character(link.data), history="", truths=""),))
    if link.kind != ODDS:
        raise LinkError("This is not a link to odds. Open it at the address that it came with.")
    builds, chosen, is_forecast, size, options, extra_awards, session = link.data.row(7)
    with link.data:
        found = _BUILDS.read(builds, LINK)
        if not found:
            raise builds.fault("It has no sack in it.")
        check_seats([build.name for build in found], 0)
        routine = Routine(
            size=size.whole(),
            scenes=SCENES,
            scenes_per_session=session.whole(1, SCENES),
            extra_awards=extra_awards.whole(),
            options=read_options(options),
        )
    return Question(found, chosen.whole(0, len(found) - 1), is_forecast.flag(), routine)
