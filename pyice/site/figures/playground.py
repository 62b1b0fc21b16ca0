"""The playground as the page first shows it. Its script, not the widgets' loader, brings it to life."""

from pyice.site.playground.examples import EXAMPLES, output_of
from pyice.widgets.controls import actions, button, chips, hint, primary, text_area
from pyice.widgets.html import Html, h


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
