"""Table options: the rival readings that a group may prefer to this site's rulings."""

from dataclasses import dataclass

from pyice.checks import expect


@dataclass(frozen=True)
class TableOptions:
    """Every option is off by default, which gives the reading on the rulings page.

    Attributes:
        ice_is_spent: Rolled Ice leaves the sack, like any other rolled die.
        stone_ignores_ice: Holding Ice does not keep a character from turning to stone.
        lone_ice_speaks: Ice with no group to join forms one purely magical group.
        rounds_follow_on: A round starts with the seat after the last speaker.
    """

    ice_is_spent: bool = False
    stone_ignores_ice: bool = False
    lone_ice_speaks: bool = False
    rounds_follow_on: bool = False

    def __post_init__(self) -> None:
        for name, _ in OPTION_LABELS:
            expect(getattr(self, name), bool, f"True or False for {name}")


# Each option's name, and how to offer it to a player. Links rely on this order: add only at the end.
OPTION_LABELS = (
    ("ice_is_spent", "Rolled Ice is spent"),
    ("stone_ignores_ice", "Holding Ice does not hold off stone"),
    ("lone_ice_speaks", "Ice drawn alone makes a purely magical statement"),
    ("rounds_follow_on", "Each round starts after the last speaker"),
)
DEFAULT_OPTIONS = TableOptions()


def check_options(options: TableOptions) -> None:
    """Refuse anything but table options."""
    expect(options, TableOptions, "TableOptions")
