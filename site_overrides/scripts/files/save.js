// Hands the reader a file. A page cannot know that a download has come, so other ways out are always offered.
import { copy } from "../clipboard.js";
import { element } from "../site.js";

export const button = (label, onclick) =>
  element("button", { type: "button", className: "button quiet", onclick }, label);

/** A notice, with buttons and one that closes it. */
export function say(widget, words, ...buttons) {
  const all = [...buttons, button("Close", () => widget.tell())].filter(Boolean);
  widget.tell(
    element("p", { className: "file-news" }, words),
    element("div", { className: "actions" }, ...all),
  );
}

// Chrome shares few types of file, and JSON is not one.
const asShared = (file) => ({ files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] });
export const canShare = (file) => navigator.canShare?.(asShared(file));

function offerOtherWays(widget, file, words, more, wasDownloaded) {
  const copyText = async () => {
    const isCopied = await copy(await file.text());
    const told = isCopied ? "Copied. Paste it somewhere safe, such as a note." : "It could not be copied.";
    offerOtherWays(widget, file, told, more, wasDownloaded);
  };
  say(
    widget,
    words,
    !wasDownloaded && button("Download", () => download(widget, file, more)),
    canShare(file) && button("Send…", () => share(widget, file, more)),
    button("Copy its text", copyText),
    more,
  );
}

/** `more` is one more button for the notice. */
export function download(widget, file, more) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  offerOtherWays(widget, file, `Check that ${file.name} is in your downloads.`, more, true);
}

export async function share(widget, file, more) {
  try {
    await navigator.share(asShared(file));
    offerOtherWays(widget, file, "Check that the file is where you sent it.", more);
  } catch (error) {
    // It is refused if the tap was too long ago, as after writing a long game.
    if (error.name === "AbortError") offerOtherWays(widget, file, "The file was not sent.", more);
    else download(widget, file, more);
  }
}

/** A file of this text or, with none, of the parts that have been gathered. */
export function fileOf(widget, name, text, type) {
  const file = new File(text ? [text] : widget.fileParts, name, { type });
  widget.fileParts = [];
  return file;
}
