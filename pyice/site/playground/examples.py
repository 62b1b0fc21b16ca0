"""The playground's examples. Each is seeded, so that running it gives what the page already shows."""

from contextlib import redirect_stdout
from io import StringIO

from pyice.site.errors import BuildError
from pyice.site.playground.runner import run

# Lines are kept short enough for a phone.
EXAMPLES = {
    "A conflict": """\
from pyice import SeededDice, ice

cast = ice.parse_cast('''
Ada: Sword 12, Wit 8
Bo: Charm 14, Coin 6
''')
start = ice.Conflict.start(cast)
dice = SeededDice(7)
end = ice.play_out(start, dice)

print(ice.format_hands(end.hands))
print(end.order.reason)
""",
    "Exact odds": """\
from pyice import ice, percent
from pyice.ice.odds import draw_odds

print("A group of 4 or more:")
for text in [
    "Sword 20",
    "Sword 10, Wit 10",
    "Sword 7, Wit 7, Lore 6",
]:
    sack = ice.parse_sack(text)
    odds = draw_odds(sack)
    p = odds.largest_group.at_least(4)
    print(text, "-", percent(p))
""",
    "Icy NSR": """\
from pyice import nsr, percent

for level in nsr.DIFFICULTIES:
    check = nsr.Check("good", level)
    p = check.chance()
    print(level, percent(p))
""",
    "ICON": """\
from pyice import icon, percent

pool = icon.Pool(2, boons=1)
action = icon.Action(pool)
for outcome, p in action.odds():
    print(outcome, percent(p))
""",
}


def output_of(name: str) -> str:
    """What an example prints."""
    with redirect_stdout(StringIO()) as printed:
        worked = run(EXAMPLES[name])
    if not worked:
        raise BuildError(f"The playground's example {name} fails:\n{printed.getvalue()}")
    return printed.getvalue()
