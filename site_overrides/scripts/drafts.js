// The one keeper of whatever a reader has typed, ticked, picked or unfolded, and not yet sent.
// A draft is known by its scope (a document, a screen and its subject), then its form, then its field.
import { copy } from "./clipboard.js";
import { element } from "./site.js";
import { quietly } from "./store/web_storage.js";

export const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=submit])";
// A tick or a menu that sends itself is no draft: the widget's state has it at once.
export const DRAFTED = `:is(${TYPED}):not([readonly]), :is(select, [type=checkbox]):not([data-action])`;
// In the place of a form's action, these mark the drafts that are no field's. Python makes the picks.
const [PICK, FOLD] = ["|~pick|", "|~fold|"];
// A fold of the referee's shuts when its screen is left, and on a reload.
const PRIVATE = `${FOLD}private-`;
// Beside a field's draft, what the field said when she began. And what somebody else has made it say since.
const [WAS, THEIRS] = ["~was", "~theirs+"];
// And, for when its field has gone, whether it was a "choice" and no words, or in a "private" fold.
const KIND = "~kind";
// Python makes this one. Its text is the scope of a screen that was taken from under her.
const LEFT = "|~left|";
// A count appears when the text is this near to its limit.
const NEARLY_FULL = 0.9;

const scopeOf = (node) => node.closest("[data-scope]")?.dataset.scope ?? "";

/** A view that is not yet on the page has no `control.form`. */
export const formOf = (control) =>
  control.getRootNode().getElementById?.(control.getAttribute("form") ?? "") ?? control.closest("form");

/** What the keys of all the drafts in a control's form begin with. */
export function formKey(control) {
  const { action, value } = formOf(control)?.dataset ?? {};
  return [scopeOf(control), action, value, ""].join("|");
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

/** The small print under a field. Text past a limit is never cut: it is counted, and the rules refuse it. */
function annotate(field, remark) {
  const [limit, label] = [Number(field.dataset.limit ?? Infinity), field.closest("label.field")];
  const length = [...field.value].length;
  const notes = [
    length > limit && `${length - limit} too many`,
    length >= limit * NEARLY_FULL ? `${length} of ${limit}` : remark,
  ];
  if (notes.some(Boolean)) label?.setAttribute("data-note", notes.filter(Boolean).join(": "));
  else label?.removeAttribute("data-note");
  if (length > limit) field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
}

const isWords = (key, text) =>
  ![PICK, FOLD, LEFT].some((mark) => key.includes(mark)) &&
  ![WAS, KIND].some((mark) => key.endsWith(mark)) &&
  !["", "on"].includes(text.trim());

export class Drafts {
  #texts = new Map();
  #prefix;
  #lasts;
  #unsent = "[]";
  // Keys: of the last view's fields, of drafts that she came back to, and of those that are another tab's.
  #shown = new Set();
  #leftOver = new Set();
  #borrowed = new Set();
  #kinds = new Map();
  // The number of the latest edit to each field. A tap that had to wait uses up none after `sentAt`.
  #editedAt = new Map();
  edits = 0;
  sentAt = 0;

  /** Each draft is an item of its own in storage, so that no tab writes over what another has typed. */
  constructor({ key, lasts }) {
    [this.#prefix, this.#lasts] = [`${key.replace("pyice:tab/", "pyice:draft/")}|`, lasts];
    for (const storage of this.#storages("").reverse())
      for (const [name, text] of quietly(() => Object.entries(window[storage])) ?? [])
        if (name.startsWith(this.#prefix)) {
          const key = name.slice(this.#prefix.length);
          this.#texts.set(key, text);
          this.#borrowed[storage === "localStorage" && !key.includes(PICK) ? "add" : "delete"](key);
        }
    this.card = element("div", { className: "widget-unsent" });
    this.card.setAttribute("aria-live", "polite");
  }

  get picks() {
    return [...this.#texts].filter(([key]) => key.includes(PICK));
  }

  set(key, text) {
    if (this.#texts.get(key) === text) return;
    this.#texts.set(key, text);
    this.#borrowed.delete(key);
    for (const storage of this.#storages(key))
      quietly(() => window[storage].setItem(this.#prefix + key, text));
  }

  /** If she has typed something else there since, these words are shown beside the view. */
  giveBack(key, text) {
    let free = key;
    while ((this.#texts.get(free) ?? text) !== text) free += "+";
    this.set(free, text);
  }

  /** Drop one draft, a form's or a whole game's, by how the keys begin. Given a `text`, only what is still that. */
  forget(beginning, text) {
    for (const [key, kept] of [...this.#texts]) {
      // A field that sends itself is in no form, and words that were given back stay until she discards them.
      const isMeant = text ? kept === text : key === beginning || key.endsWith("||");
      const isUsed = (isMeant || !beginning.includes("|")) && !(this.#editedAt.get(key) > this.sentAt);
      if (key.startsWith(beginning) && isUsed) this.#drop(key);
    }
  }

  /** The reader has changed a field, or opened or shut a fold. */
  note(control) {
    if (control.localName === "details") {
      const key = control.dataset.fold;
      if (key && (control.open || this.#texts.has(key))) this.set(key, control.open ? "open" : "");
      return;
    }
    const key = fieldKey(control);
    this.#editedAt.set(key, ++this.edits);
    if (textOf(control) === renderedText(control)) this.#drop(key);
    else this.set(key, textOf(control));
    this.#compare(key, control);
  }

  /** Put the drafts into a view, and show any words that no longer have a field there. */
  fill(parent) {
    // What the other tab has since sent or discarded is gone here too.
    for (const key of this.#borrowed)
      if (quietly(() => localStorage.getItem(this.#prefix + key)) === null) this.#drop(key);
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
        if (!this.#shown.has(key)) this.#leftOver.add(key);
      }
      this.#compare(key, field);
    }
    for (const fold of parent.querySelectorAll("details")) {
      keys.add(fold.dataset.fold);
      if (this.#texts.has(fold.dataset.fold)) fold.open = Boolean(this.#texts.get(fold.dataset.fold));
    }
    for (const key of [...this.#texts.keys()]) if (key.includes(PRIVATE) && !keys.has(key)) this.#drop(key);
    const scopes = [...parent.querySelectorAll("[data-scope]")].map(({ dataset }) => dataset.scope);
    const wordsIn = (scope) =>
      [...this.#texts].filter(
        ([key, text]) =>
          key.startsWith(`${scope}|`) &&
          !keys.has(key) &&
          isWords(key, text) &&
          this.#kindOf(key) !== "choice",
      );
    const unsent = scopes.flatMap(wordsIn);
    for (const [key, left] of [...this.#texts].filter(([key]) => key.includes(LEFT))) {
      if (scopes.includes(left) || !wordsIn(left).length) this.#drop(key);
      else if (scopes.includes(key.split(LEFT)[0]))
        unsent.push(...wordsIn(left).map((draft) => [...draft, true]));
    }
    this.#showUnsent(unsent);
    // Words that have just lost their field must not seem to have vanished.
    if (unsent.some(([key]) => this.#shown.has(key)))
      queueMicrotask(() => this.card.scrollIntoView({ block: "nearest" }));
    this.#shown = keys;
  }

  /** If somebody else has changed what she is rewriting, hers stays in the field and theirs is shown too. */
  #compare(key, field) {
    if (!field.matches(TYPED)) this.#kinds.set(key, "choice");
    else if (field.closest("[data-key^=private-]")) this.#kinds.set(key, "private");
    if (this.#texts.has(key) && this.#kindOf(key) !== "choice") {
      if ((this.#texts.get(key + WAS) ?? field.defaultValue) !== field.defaultValue)
        this.set(key + THEIRS, field.defaultValue);
      this.set(key + WAS, field.defaultValue);
    }
    const clash =
      this.#texts.has(key) && this.#texts.get(key + THEIRS) && "Changed elsewhere too: see the top";
    annotate(field, clash || (this.#leftOver.has(key) && "Not saved yet"));
  }

  #kindOf(key) {
    const field = key.replace(/(~theirs)?[+]+$/, "");
    if (this.#kinds.has(field) && field === key) this.set(key + KIND, this.#kinds.get(key));
    return this.#kinds.get(field) ?? this.#texts.get(field + KIND);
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
    const rows = drafts.map(([key, text, isFromElsewhere]) => {
      const onclick = () => {
        this.#drop(key);
        this.#showUnsent(drafts.filter(([other]) => other !== key));
      };
      const about = key.endsWith(THEIRS)
        ? "While you were typing, it was changed to this. Saving yours replaces it."
        : "You typed this, and it has not been used.";
      const words = element("p", { className: "unsent-words", dir: "auto", tabIndex: 0 }, text);
      // The players may be looking, and another screen may have been the referee's own.
      const isHidden = isFromElsewhere || this.#kindOf(key) === "private";
      const folded = element("details", { className: "more" }, element("summary", {}, "Show the words"));
      if (isHidden) folded.append(words);
      const button = (label, onclick) =>
        element("button", { className: "button quiet", type: "button", onclick }, label);
      const copying = button("Copy", async () => {
        copying.textContent = (await copy(text)) ? "Copied" : "Select it to copy";
      });
      return element(
        "div",
        { className: "caution stack tight" },
        element("p", {}, about),
        isHidden ? folded : words,
        element("div", { className: "actions" }, copying, button("Discard it", onclick)),
      );
    });
    this.card.replaceChildren(...rows);
  }

  #drop(key) {
    const [name, text] = [this.#prefix + key, this.#texts.get(key)];
    if (!this.#texts.delete(key)) return;
    this.#leftOver.delete(key);
    this.#borrowed.delete(key);
    for (const mark of [WAS, KIND]) this.#drop(key + mark);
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
