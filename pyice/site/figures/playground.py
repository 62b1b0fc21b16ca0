"""The playground as the page first shows it. Its script, not the widgets' loader, brings it to life."""

from contextlib import redirect_stdout
from io import StringIO

from pyice.site.errors import BuildError
from pyice.site.playground_runner import run
from pyice.widgets.controls import actions, button, chips, hint, primary, text_area
from pyice.widgets.html import Html, h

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


def playground() -> Html:
    first = next(iter(EXAMPLES))
    examples = [
        _chip(name, "example", name == first, data_code=code, data_output=output_of(name))
        for name, code in EXAMPLES.items()
    ]
    code = EXAMPLES[first]
    editor = text_area(
        "Python",
        "code",
        code,
        rows=code.count("\n") + 1,
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        autocorrect="off",
    )
    return h(
        "live-widget.playground",
        h(
            "div.stack",
            chips("Examples", examples, _chip("Your own", "draft", False, hidden="")),
            h("p.caution", role="alert", hidden=True),
            editor,
            actions(
                primary("Run", "run"), button("Stop", "stop", disabled=True), button("Copy link", "link")
            ),
            h(
                "div.stack.tight",
                h("p.hint", _FIRST_RUN, role="status"),
                h("progress", hidden=True, aria_label="Download"),
            ),
            h("pre", output_of(first), role="region", aria_label="Output", tabindex=0),
        ),
        h("noscript", hint("This is a worked example. With JavaScript on, you can run your own.")),
        data_widget="playground",
        data_state="static",
        data_search_exclude=True,
        role="group",
        aria_label="Python playground",
    )


def _chip(label: str, action: str, pressed: bool, **attributes: str) -> Html:
    return h("button.chip", label, type="button", data_action=action, aria_pressed=pressed, **attributes)


_FIRST_RUN = "The first run downloads Python, which is about 7 MB."

FIGURES = {"playground": playground}
