// Puts a widget's new HTML on the page, with the reader's drafts in it and her focus where it was.
import { keepInOrder } from "./direction.js";
import { fieldKey, nameFolds, TYPED } from "./drafts.js";
import { morphChildren } from "./morph.js";
import { manifest, siteUrl } from "./site.js";

const CONTROLS = "input, textarea, select";

/** `typing` is the field that sent the action, if one did. */
export function render(view, html, drafts, typing) {
  const focused = view.contains(document.activeElement) ? document.activeElement : null;
  const focusedKey = focused && keyOf(focused);
  const next = document.createElement("template");
  next.innerHTML = html.replace(new RegExp(`(href|src)="${manifest.siteRoot}`, "g"), `$1="${siteUrl}`);
  keepInOrder(next.content, html);
  nameFolds(next.content);
  // A fold tells of being opened only later.
  for (const fold of view.querySelectorAll("details")) drafts.note(fold);
  drafts.fill(next.content);
  // To replace the field that she is in would lose her caret, and the word that her input method is making.
  const twin =
    focused?.matches(TYPED) &&
    [...next.content.querySelectorAll(TYPED)].find((field) => fieldKey(field) === fieldKey(focused));
  const visit = (old, next) => {
    if (next === twin) keepUntidied(old, next, old === typing);
    return !old.isEqualNode(next) || old.matches(CONTROLS) || Boolean(old.querySelector(CONTROLS));
  };
  morphChildren(view, next.content, visit, twin ? [focused, twin] : []);
  if (focused && !(focused.isConnected && !focused.disabled && keyOf(focused) === focusedKey)) {
    refocus(view, focusedKey);
  }
}

// A field that sends each key comes back tidied, which would take away the space that she has just typed.
function keepUntidied(old, next, isSender) {
  if (old.dataset.action && (isSender || old.defaultValue === next.defaultValue)) next.value = old.value;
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
