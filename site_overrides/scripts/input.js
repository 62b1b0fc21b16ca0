// Turns taps, typing and chosen files inside a widget into its actions.
import { guardDoubleTaps } from "./double_tap.js";
import { sendFile } from "./files/open.js";
import { TYPED } from "./typing.js";
import { widgetAt } from "./widget.js";

const SENDERS = {
  click: "button[data-action]:not([aria-disabled=true])",
  submit: "form[data-action]",
  input: `:is(${TYPED})[data-action]`,
  change: `:is(select, input)[data-action]:not(${TYPED})`,
  toggle: "details[data-action][open]",
};

export function listen() {
  // The page's head noted whatever happened before this script came.
  const early = window.earlyEvents ?? [];
  window.earlyEvents = null;
  // A fold's event does not bubble, so it is captured.
  for (const type of Object.keys(SENDERS)) document.addEventListener(type, onEvent, type === "toggle");
  for (const event of early) onEvent(event);
  guardDoubleTaps();
}

function onEvent(event) {
  if (event.type === "input" && event.target.matches(TYPED)) widgetAt(event.target)?.typed(event.target);
  const source = event.target.closest?.(SENDERS[event.type]);
  const widget = source && widgetAt(source);
  if (!widget) return;
  if (event.type === "submit") event.preventDefault();
  const { action: name, value } = source.dataset;
  if (source.type === "file") return sendFile(widget, name, source);
  const form = source.form ?? source.closest("form");
  const fields = [...(form ? new FormData(form) : [])].filter(([, text]) => typeof text === "string");
  widget.send({ name, value, text: textOf(source), fields, source });
}

function textOf(control) {
  if (control.type === "checkbox") return control.checked ? "on" : "";
  return control.matches("input, textarea, select") ? control.value : "";
}
