// Copying text, also where the page is refused the clipboard: in a frame, or over plain HTTP.

/** Resolves to whether the text was copied. Call it straight from a tap. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    // Nothing outside an open dialog can be selected.
    (focused?.parentElement ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}
