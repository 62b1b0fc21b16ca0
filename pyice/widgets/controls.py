"""Buttons and fields, labelled and sized for a thumb. Each names the action that it sends."""

from collections.abc import Sequence

from pyice import limits
from pyice.widgets.html import Attribute, Child, Html, h


def control(look: str, action: str, value: str | int | None, *children: Child, **more: Attribute) -> Html:
    """Anything that can be tapped. `look` is its class."""
    return h(f"button.{look}", children, type="button", data_action=action, data_value=value, **more)


def button(label: Child, action: str, value: str | int | None = None, **attributes: Attribute) -> Html:
    """A plain button. `class_="danger"` warns."""
    return control("button", action, value, label, **attributes)


def primary(label: Child, action: str, value: str | int | None = None, **attributes: Attribute) -> Html:
    """The one obvious next action. It takes the focus when the control that had it goes away."""
    return button(label, action, value, class_="primary", **attributes)


def quiet(label: Child, action: str, value: str | int | None = None, **attributes: Attribute) -> Html:
    """A button that recedes."""
    return button(label, action, value, class_="quiet", **attributes)


def chip(label: Child, action: str, value: str | int, pressed: bool | None = None) -> Html:
    """One of a row of small choices. `pressed` makes it a toggle."""
    return control("chip", action, value, label, aria_pressed=pressed)


def chips(label: str, *children: Child) -> Html:
    """A labelled row of chips."""
    return h("div.chips", h("span.label", label, aria_hidden=True), children, role="group", aria_label=label)


def actions(*children: Child) -> Html:
    """A row of buttons."""
    return h("div.actions", children)


def stepper(
    label: str, count: int, action: str, lowest: int, highest: int, key: str | int | None = None
) -> Html:
    """Minus, a number, plus. It sends the change as its value: "-1" or "1", or "key:-1" with a key."""
    prefix = "" if key is None else f"{key}:"
    return h(
        "span.stepper",
        _step("−", f"{label}: one fewer", action, f"{prefix}-1", count <= lowest),
        h("span.count", count),
        _step("+", f"{label}: one more", action, f"{prefix}1", count >= highest),
        role="group",
        aria_label=label,
    )


def _step(sign: str, label: str, action: str, value: str, at_end: bool) -> Html:
    # Not `disabled`, which would drop the keyboard's focus at the end of the range.
    return button(sign, action, value, aria_label=label, aria_disabled=at_end or None, data_repeats=True)


def setting(label: Child, beside: Child) -> Html:
    """A label on the left and its control on the right."""
    return h("div.setting", h("span", label), beside)


def field(label: Child, name: str, value: str = "", **attributes: Attribute) -> Html:
    """A line of text. Inside a `form` it is read on submitting; with `data_action`, at each key."""
    return _labelled(label, h("input", name=name, value=value, autocomplete="off", **attributes))


def name_field(label: Child, name: str, value: str = "", **attributes: Attribute) -> Html:
    """The same, no longer than a name can be."""
    return field(label, name, value, data_limit=limits.NAME_LENGTH, **attributes)


def text_area(label: Child, name: str, value: str = "", rows: int = 3, **attributes: Attribute) -> Html:
    """Several lines of text. See `field`."""
    # HTML drops one line break straight after the tag, so there is always one to drop.
    return _labelled(label, h("textarea", "\n", value, name=name, rows=rows, **attributes))


def select(
    label: Child, name: str, choices: Sequence[tuple[str, str]], chosen: str, **attributes: Attribute
) -> Html:
    """A menu of (value, label). With `data_action` it sends the value chosen as the action's text."""
    options = [h("option", text, value=value, selected=value == chosen) for value, text in choices]
    return _labelled(label, h("select", options, name=name, **attributes))


def tick_box(label: Child, action: str, value: str | int, ticked: bool) -> Html:
    """A tick box. The action's text is "on" or ""."""
    box = h("input", type="checkbox", checked=ticked, data_action=action, data_value=value)
    return h("label.tick", box, h("span", label))


def file_button(label: str, action: str, accept: str = "", lists: str = "") -> Html:
    """Open a file. The tap's text is its content, and its value the file's name.

    Of a large JSON file, the fields named in `lists` come in pieces: see the loader's `files/outline.js`.
    """
    box = h("input", type="file", accept=accept or None, data_action=action, data_lists=lists or None)
    return h("label.button.file", label, box)


def form(action: str, *children: Child, value: str | int | None = None, **attributes: Attribute) -> Html:
    """Fields that are sent together, by `submit` or the Enter key, and cleared if that succeeds."""
    return h("form", children, data_action=action, data_value=value, novalidate=True, **attributes)


def one_field_form(action: str, entry: Html, verb: str, value: str | int | None = None) -> Html:
    """A field with its button beside it."""
    return form(action, entry, submit(verb), value=value, class_="beside")


def submit(label: Child, **attributes: Attribute) -> Html:
    """The button that sends a `form`."""
    return h("button.button", label, type="submit", **attributes)


def disclosure(summary: Child, *children: Child, **attributes: Attribute) -> Html:
    """Something folded away. It stays as the reader left it. With `data_action`, opening it sends that."""
    return h("details.more", h("summary", summary), h("div.stack", children), **attributes)


def hint(*children: Child) -> Html:
    """Small print."""
    return h("p.hint", children)


def warning(*children: Child) -> Html:
    """Something that the reader should know before going on."""
    return h("p.caution", children)


def _labelled(label: Child, entry: Html) -> Html:
    return h("label.field", h("span.label", label), entry)
