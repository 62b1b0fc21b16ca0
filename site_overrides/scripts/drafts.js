// The one keeper of whatever a reader has typed, ticked, picked or unfolded, and not yet sent.
// A draft is known by its scope (a document, a screen and its subject), then its form, then its field.
import { element } from "./site.js";
import { quietly } from "./store/web_storage.js";

export const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=submit])";
// A tick or a menu that sends itself is no draft: the widget's state has it at once.
export const DRAFTED = `:is(${TYPED}):not([readonly]), :is(select, [type=checkbox]):not([data-action])`;
// In the place of a form's action, these mark the drafts that are no field's. Python makes the picks.
const [PICK, FOLD] = ["|~pick|", "|~fold|"];
// A fold of the referee's shuts when its screen is left, and on a reload.
const PRIVATE = `${FOLD}private-`;
// A count appears when the text is this near to its limit.
const NEARLY_FULL = 0.9;

const scopeOf = (node) => node.closest("[data-scope]")?.dataset.scope ?? "";

/** What the keys of all the drafts in a control's form begin with. */
export function formKey(control) {
  const form = control.form ?? control.closest("form");
  return [scopeOf(control), form?.dataset.action, form?.dataset.value, ""].join("|");
}

export const fieldKey = (field) =>
  formKey(field) + [field.name, field.dataset.action, field.dataset.value].join("|");

export const textOf = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "") : field.value);

function renderedText(field) {
  if (field.localName === "select") return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return field.type === "checkbox" ? (field.defaultChecked ? "on" : "") : field.defaultValue;
}

/** Give each fold a key that outlasts a redraw. Call it before a browser can have translated the page. */
export function nameFolds(parent) {
  const seen = new Map();
  for (const fold of parent.querySelectorAll("details")) {
    const name = fold.dataset.key ?? fold.firstElementChild?.textContent;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    fold.dataset.fold = `${scopeOf(fold)}${FOLD}${name}|${seen.get(name)}`;
  }
}

/** Text past a limit is never cut: it is counted here, and refused by the rules. */
function count(field) {
  const [limit, label] = [Number(field.dataset.limit), field.closest("label")];
  if (!limit || !label) return;
  const length = [...field.value].length;
  const words =
    length > limit ? `${length - limit} too many: ${length} of ${limit}` : `${length} of ${limit}`;
  if (length < limit * NEARLY_FULL) delete label.dataset.count;
  else label.dataset.count = words;
  if (length > limit) field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
}

export class Drafts {
  #texts = new Map();
  #prefix;
  #lasts;
  #unsent = "[]";

  /** Each draft is an item of its own in storage, so that no tab writes over what another has typed. */
  constructor({ key, lasts }) {
    [this.#prefix, this.#lasts] = [`${key.replace("pyice:tab/", "pyice:draft/")}|`, lasts];
    for (const storage of this.#storages("").reverse())
      for (const [name, text] of quietly(() => Object.entries(window[storage])) ?? [])
        if (name.startsWith(this.#prefix)) this.#texts.set(name.slice(this.#prefix.length), text);
    this.card = element("div", { className: "widget-unsent" });
  }

  get picks() {
    return [...this.#texts].filter(([key]) => key.includes(PICK));
  }

  set(key, text) {
    if (this.#texts.get(key) === text) return;
    this.#texts.set(key, text);
    for (const storage of this.#storages(key))
      quietly(() => window[storage].setItem(this.#prefix + key, text));
  }

  /** If she has typed something else there since, these words are shown beside the view. */
  giveBack(key, text) {
    let free = key;
    while ((this.#texts.get(free) ?? text) !== text) free += "+";
    this.set(free, text);
  }

  /** Drop every draft whose key begins so or, given a `text`, only those that are still that. */
  forget(beginning, text) {
    for (const [key, kept] of [...this.#texts])
      if (key.startsWith(beginning) && (text ? kept === text : !key.endsWith("+"))) this.#drop(key);
  }

  /** The reader has changed a field, or opened or shut a fold. */
  note(control) {
    if (control.localName === "details") {
      const key = control.dataset.fold;
      if (key && (control.open || this.#texts.has(key))) this.set(key, control.open ? "open" : "");
      return;
    }
    count(control);
    if (textOf(control) === renderedText(control)) this.#drop(fieldKey(control));
    else this.set(fieldKey(control), textOf(control));
  }

  /** Put the drafts into a view, and show any words that no longer have a field there. */
  fill(parent) {
    const keys = new Set();
    for (const field of parent.querySelectorAll(DRAFTED)) {
      const key = fieldKey(field);
      const text = this.#textAt(key);
      keys.add(key);
      if (text === renderedText(field)) this.#drop(key);
      else if (text !== undefined && text !== textOf(field)) {
        if (field.type === "checkbox") field.checked = Boolean(text);
        else if (field.localName !== "select" || [...field.options].some(({ value }) => value === text))
          field.value = text;
        field.closest("details")?.setAttribute("open", "");
      }
      count(field);
    }
    for (const fold of parent.querySelectorAll("details")) {
      keys.add(fold.dataset.fold);
      if (this.#texts.has(fold.dataset.fold)) fold.open = Boolean(this.#texts.get(fold.dataset.fold));
    }
    for (const key of [...this.#texts.keys()]) if (key.includes(PRIVATE) && !keys.has(key)) this.#drop(key);
    const scopes = [...parent.querySelectorAll("[data-scope]")].map(({ dataset }) => `${dataset.scope}|`);
    const isHere = (key) => scopes.some((scope) => key.startsWith(scope));
    const isWords = (key, text) => !key.includes(PICK) && !key.includes(FOLD) && text.trim() && text !== "on";
    this.#showUnsent(
      [...this.#texts].filter(([key, text]) => !keys.has(key) && isHere(key) && isWords(key, text)),
    );
  }

  #textAt(key) {
    // A draft from a release that had no scopes belongs to the first field that it fits.
    const unscoped = `*${key.slice(key.indexOf("|"))}`;
    if (this.#texts.has(unscoped)) {
      this.set(key, this.#texts.get(unscoped));
      this.#drop(unscoped);
    }
    return this.#texts.get(key);
  }

  #showUnsent(drafts) {
    if (this.#unsent === JSON.stringify(drafts)) return;
    this.#unsent = JSON.stringify(drafts);
    const rows = drafts.map(([key, text]) => {
      const discard = () => {
        this.#drop(key);
        this.#showUnsent(drafts.filter(([other]) => other !== key));
      };
      return element(
        "div",
        { className: "caution stack tight" },
        element("p", {}, "You typed this, and it has not been used:"),
        element("p", { dir: "auto", tabIndex: 0 }, text),
        element("button", { className: "button quiet", type: "button", onclick: discard }, "Discard it"),
      );
    });
    this.card.replaceChildren(...rows);
  }

  #drop(key) {
    const [name, text] = [this.#prefix + key, this.#texts.get(key)];
    if (!this.#texts.delete(key)) return;
    // Another tab may have typed there since.
    for (const storage of this.#storages(key))
      quietly(() => window[storage].getItem(name) === text && window[storage].removeItem(name));
  }

  // What is open is this tab's own affair: in another, the players may be looking.
  #storages(key) {
    if (key.includes(PRIVATE)) return [];
    return this.#lasts && !key.includes(FOLD) ? ["sessionStorage", "localStorage"] : ["sessionStorage"];
  }
}
