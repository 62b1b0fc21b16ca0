// Words that are typed and not yet sent. They come back whenever their field does.
import { renderedText } from "./render.js";

export const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
const MOST_KEPT = 40;

const keyOf = ({ name, form, dataset }) =>
  [form?.dataset.action, form?.dataset.value, name, dataset.action, dataset.value].join("|");

export class Typing {
  /** Each entry is a field's key, then its text and the text that it was rendered with. */
  constructor(entries) {
    this.unsent = new Map(entries);
  }

  get entries() {
    return [...this.unsent].slice(-MOST_KEPT);
  }

  note(field) {
    this.unsent.delete(keyOf(field));
    this.unsent.set(keyOf(field), [field.value, renderedText(field)]);
  }

  /** A field that sends itself, a form, or a button of one has been heard. */
  sent(source) {
    const form = source.localName === "form" ? source : source.localName === "button" && source.form;
    for (const field of form ? form.elements : [source]) this.unsent.delete(keyOf(field));
  }

  restore(view) {
    if (!this.unsent.size) return;
    for (const field of view.querySelectorAll(TYPED)) {
      const [text, rendered] = this.unsent.get(keyOf(field)) ?? [field.value];
      if (text === field.value) continue;
      if (rendered !== renderedText(field)) {
        this.unsent.delete(keyOf(field));
        continue;
      }
      field.value = text;
      field.closest("details")?.setAttribute("open", "");
    }
  }
}
