"""Whose turn it is to speak, and what her statement may be."""

from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group
from pyice.screens.ice.parts.dice import Legend, group_dice, legend_of, name
from pyice.screens.ice.parts.hands import choice_button
from pyice.screens.ice.parts.statements import MAGIC, subject
from pyice.widgets.controls import actions, hint, primary
from pyice.widgets.html import Child, Html, h, join


def turn_view(conflict: Conflict, *extras: Child) -> Html:
    """The next statement, with `extras` above its buttons. They send "speak" with the group's word."""
    due = conflict.next_statement
    if due is None:
        return join()
    legend = legend_of(conflict.conflictees[due.seat].who)
    choices = conflict.choices
    place = f"Statement {len(conflict.spoken) + 1} of {len(conflict.order.statements)}"
    body: Child
    if len(choices) == 1:
        said = actions(primary("Said it", "speak", due.group.characteristic))
        body = [h("div.choice", _terms(due.group, legend)), extras, said]
    else:
        advice = hint("Make one of these statements now, then tap it. The rest come later this round.")
        buttons = [choice_button("speak", group.characteristic, _terms(group, legend)) for group in choices]
        body = [advice, extras, buttons]
    speaker = h("p.speaker", name(due.speaker), " speaks")
    heading = h("div", hint(f"{place}, round {due.group.number}"), speaker)
    return h("div.turn.stack.tight", heading, body, data_focus=len(choices) > 1)


def _terms(group: Group, legend: Legend) -> Html:
    reach = h("span", f"May reach {group.scope.reach}.", [" ", MAGIC] if group.magical else None)
    return join(h("b", subject(group)), group_dice(group, legend), reach)
