// Puts a widget's new HTML on the page, keeping the reader's typing, focus and open folds.
import { keepInOrder } from "./direction.js";
import { morphChildren, noteFolds } from "./morph.js";
import { manifest, siteUrl } from "./site.js";

const CONTROLS = "input, textarea, select, details";
const lastRendered = new WeakMap();

/** `typing` is the field that sent the action, and `submitted` the form that did. */
export function render(view, html, { typing, submitted } = {}) {
  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const focusedKey = focused && keyOf(focused);
  const next = document.createElement("template");
  next.innerHTML = html.replaceAll(`href="${manifest.siteRoot}`, `href="${siteUrl}`);
  keepInOrder(next.content, html);
  noteFolds(next.content);
  morphChildren(view, next.content, (old, next) => {
    if (old.matches(CONTROLS)) carryOver(old, next, typing, submitted);
    else if (old.isEqualNode(next) && !old.querySelector(CONTROLS)) return false;
  });
  if (focused && !(focused.isConnected && !focused.disabled && keyOf(focused) === focusedKey)) {
    refocus(view, focusedKey);
  }
}

function keyOf(control) {
  const { action, value } = control.dataset;
  return [control.localName, action, value, control.name, control.closest("form")?.dataset.action].join("|");
}

function refocus(view, key) {
  const same = [...view.querySelectorAll("button, a, summary, input, textarea, select")].find(
    (control) => keyOf(control) === key && !control.disabled,
  );
  const target = same ?? view.querySelector("[data-focus]") ?? view.querySelector(".primary:enabled") ?? view;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (same) return;
  // A new step may be shorter or longer than the last, and leave the reader looking at something else.
  const shown = view.querySelector("[data-focus]") ?? target;
  if (shown !== view) shown.scrollIntoView({ block: "nearest" });
}

/** What the HTML says that a control holds, whatever the reader has done to it since. */
function rendered(control) {
  if (control.localName === "details") return String(control.open);
  if (control.localName === "select") return control.querySelector("[selected]")?.value;
  return isTickable(control) ? String(control.defaultChecked) : control.defaultValue;
}

export const renderedText = (field) => lastRendered.get(field) ?? field.defaultValue;

const isTickable = (control) => control.type === "checkbox" || control.type === "radio";

// A control stays as the reader left it, until Python renders it differently or its form is sent.
function carryOver(old, next, typing, submitted) {
  if (old.type === "file") return;
  const isFold = old.localName === "details";
  const before = lastRendered.get(old) ?? (isFold ? "false" : rendered(old));
  lastRendered.set(old, rendered(next));
  if (!isFold && keyOf(old) !== keyOf(next)) return;
  const sendsItself = old.dataset.action && (isTickable(old) || old.localName === "select");
  const wasSent = submitted?.contains(old) && !old.hasAttribute("data-stays-open");
  if (old !== typing && (before !== rendered(next) || sendsItself || wasSent)) return;
  if (isFold) next.open = old.open;
  else if (isTickable(old)) next.checked = next.defaultChecked = old.checked;
  else if (old.localName !== "select") next.value = next.defaultValue = old.value;
  else
    for (const option of next.options) option.selected = option.defaultSelected = option.value === old.value;
}
