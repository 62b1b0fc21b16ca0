"""A statement to compose, and the referee's five questions for its writer to put to it."""

from dataclasses import dataclass

from pyice.ice.groups import Group
from pyice.text import counted

QUESTIONS = (
    "Is it short, with a single effect?",
    "Does it leave every earlier statement standing?",
    "Is it within the group’s scope?",
    "Does it turn on the group’s characteristic?",
    "If there is Ice in the group, is it magical?",
)


@dataclass(frozen=True)
class Exercise:
    """A group that is due to speak.

    Attributes:
        group: Its dice.
        standing: What has been said and cannot be undone, as a clause.
        models: What we might say with it.
        remark: What to notice in those.
    """

    group: Group
    standing: str
    models: tuple[str, ...]
    remark: str

    def pointers(self) -> tuple[str, ...]:
        """What each of `QUESTIONS` comes to here."""
        group = self.group
        return (
            "An “and” may be hiding a second one.",
            f"Here, {self.standing}.",
            f"With {counted(group.size, 'die', 'dice')} it may reach {group.scope.reach}.",
            f"Take away the {group.characteristic}, and it should fall apart.",
            "There is, so it needs a wonder." if group.magical else "There is none, so it passes.",
        )
