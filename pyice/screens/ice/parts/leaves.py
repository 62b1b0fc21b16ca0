"""What the dice that a seat keeps would leave in its sack, and the warnings that go with that."""

from dataclasses import replace
from functools import lru_cache

from pyice.ice.conflict import OPPOSED_SIZE, Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.kinds import BLACK, ICE, kind_name
from pyice.ice.options import TableOptions
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.dice import legend_of, look
from pyice.text import counted, listed
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h, join

# So few coloured dice that one more conflict could take them all.
FEW_DICE = OPPOSED_SIZE
# Of a longer legend, the colours that were not drawn are counted together.
_MOST_LISTED = 5


def leaves_view(conflict: Conflict, seat: int, is_brief: bool = False) -> Html | None:
    """A seat's sack as its roll would leave it, then its warnings. A mook has neither.

    Where sacks can be seen elsewhere it `is_brief`, and is silent unless something could run out.
    """
    warnings = warnings_view(conflict, seat)
    if is_brief and warnings is None:
        return None
    return join(_left(conflict.conflictees[seat], conflict.options), warnings)


def warnings_view(conflict: Conflict, seat: int, hidden: bool = False) -> Html | None:
    """It has room for the most that any choice of dice could make it say, so a tap moves nothing."""
    return _warnings_view(conflict.conflictees[seat], conflict.options, hidden)


def warning_sentences(conflictee: Conflictee, options: TableOptions, hidden: bool = False) -> str:
    """Last dice of a colour, and how near stone is. Of a `hidden` sack, only that this roll brings stone."""
    after = conflictee.sack_after(options)
    if after is not None and after.is_stone(options):
        return f"Rolling these dice will turn {conflictee.name} to stone."
    if after is None or hidden:
        return ""
    if not after.characteristic_dice:
        return f"No coloured dice left{': only Ice holds off stone' if after.black else ''}."
    return _running_out(last_colours(conflictee, options), after.characteristic_dice, after, options)


def last_colours(conflictee: Conflictee, options: TableOptions) -> list[str]:
    """The characteristics whose last dice are among those kept."""
    after = conflictee.sack_after(options)
    counts = after.characteristics if after else ()
    return [word for word, count in counts if not count and word in conflictee.kept]


def _running_out(last: list[str], left: int, sack: Sack, options: TableOptions) -> str:
    said = [f"Spends the last of {listed(last)}."] if last else []
    if left <= FEW_DICE:
        ends_in_stone = Sack((), sack.ice, sack.black).is_stone(options)
        dice = counted(left, "coloured die", "coloured dice")
        said.append(f"Only {dice} {'from stone' if ends_in_stone else 'left'}.")
    return " ".join(said)


# A tap changes one seat of the many at the table.
@lru_cache(maxsize=64)
def _warnings_view(conflictee: Conflictee, options: TableOptions, hidden: bool) -> Html | None:
    rolling_all = replace(conflictee, put_back=())
    worst, least = warning_sentences(rolling_all, options, hidden), rolling_all.sack_after(options)
    if not worst or least is None:
        return None
    # Saving a die can bring a longer sentence than the worst one.
    left = max(2, least.characteristic_dice)
    milder = None if hidden else _running_out(last_colours(rolling_all, options), left, least, options)
    said, after = warning_sentences(conflictee, options, hidden), conflictee.sack_after(options)
    level = "stone" if after and after.is_stone(options) else None if said else "unsaid"
    return h("p.sack-warning.steady", h("span", said), class_=level, data_room=worst, data_more_room=milder)


@lru_cache(maxsize=64)
def _left(conflictee: Conflictee, options: TableOptions) -> Html | None:
    before, after = conflictee.sack, conflictee.sack_after(options)
    if before is None or after is None:
        return None
    legend, is_short = legend_of(conflictee.who), len(before.words) <= _MOST_LISTED
    kinds, others = [], 0
    for (kind, was), (_, count) in zip(before.counts, after.counts):
        if kind == ICE and others:
            kinds.append(h("span.kind", f"Other colours {others} "))
        if kind in (ICE, BLACK) or kind in conflictee.drawn or (was and is_short):
            change = "change" if count != was else None
            amount = h("b", count, class_=change, data_digits=len(str(was)) if was > 9 else None)
            kinds.append(h("span.kind", die(look(kind, legend)), f" {kind_name(kind)} ", amount, " "))
        else:
            others += count
    return h("p.leaves", h("span", "Leaves "), kinds)


def leaves_sentence(conflictee: Conflictee, options: TableOptions) -> str:
    """For a screen reader: what is left of each colour that was drawn."""
    after = conflictee.sack_after(options)
    counts = after.characteristics if after else ()
    left = [f"{word} {count}" for word, count in counts if word in conflictee.drawn]
    return f"Leaves {listed(left)}." if left else ""
