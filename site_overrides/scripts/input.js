// Turns taps, typing and chosen files inside a widget into its actions.
import { manifest } from "./site.js";
import { widgetAt } from "./widget.js";

const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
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
  // Material's one-key shortcuts listen on the window, and would fire from a focused button.
  document.addEventListener("keydown", (event) => {
    if (event.target.closest?.("[data-widget]")) event.stopPropagation();
  });
}

function onEvent(event) {
  const source = event.target.closest?.(SENDERS[event.type]);
  const widget = source && widgetAt(source);
  if (!widget) return;
  if (event.type === "submit") event.preventDefault();
  const { action: name, value } = source.dataset;
  if (source.type === "file") return sendFile(widget, name, source);
  const form = source.closest("form");
  const fields = [...(form ? new FormData(form) : [])].filter(([, text]) => typeof text === "string");
  widget.send({ name, value, text: textOf(source), fields, source });
}

function textOf(control) {
  if (control.type === "checkbox") return control.checked ? "on" : "";
  return control.matches("input, textarea, select") ? control.value : "";
}

async function sendFile(widget, name, source) {
  const [file] = source.files;
  if (!file) return;
  // UTF-16 takes two bytes a letter. Python has the exact limit; this keeps a film out of memory.
  if (file.size > 2 * manifest.largestFile) {
    widget.tell(`${file.name} is too large: a save can be ${manifest.largestFile / 1e6} MB at most.`);
  } else {
    const bytes = await file.arrayBuffer().catch(() => widget.tell(`${file.name} could not be read.`));
    if (bytes) widget.send({ name, value: file.name, text: decode(new Uint8Array(bytes)), source });
  }
  source.value = "";
}

function decode(bytes) {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] && bytes[1] === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1])) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
