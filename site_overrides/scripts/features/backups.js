// A game's backup: dated, and downloaded, shared, or written to the file that the referee has chosen.
import { effects } from "../effects.js";
import { button, canShare, download, fileOf, say, share } from "../files/save.js";

const keptFiles = () => import("../files/kept_file.js");

effects.backup = (widget, name, key, way) => {
  // Swedish dates put the year first, so the files sort.
  const file = fileOf(widget, `${name}-${new Date().toLocaleDateString("sv")}.json`, "", "application/json");
  if (way === "kept-file") return writeKept(widget, key, file);
  const choose = async () => {
    const handle = await showSaveFilePicker({ suggestedName: `${name.replace(/[-\d]+$/, "")}.json` }).catch(
      (error) => void (error.name === "AbortError" || say(widget, "This browser will not keep a file here.")),
    );
    if (handle) writeKept(widget, key, file, { handle });
  };
  const more = window.showSaveFilePicker && button("Keep one file up to date…", choose);
  const isShared = way === "share" && matchMedia("(pointer: coarse)").matches && canShare(file);
  (isShared ? share : download)(widget, file, more);
};

// Leave to write must be asked for during her tap. Only then is Python asked for the file.
effects["scene-ended"] = async (widget, key) => {
  if (!window.showSaveFilePicker) return;
  const choice = await keptFiles()
    .then(({ chosen }) => chosen(key))
    .catch(console.warn);
  await choice?.handle.requestPermission({ mode: "readwrite" }).catch(console.warn);
  if (choice) widget.hear({ name: "write-kept-file", value: key });
};

async function writeKept(widget, key, file, newChoice) {
  const { chosen, forget, write } = await keptFiles();
  const choice = newChoice ?? (await chosen(key));
  if (!choice) return;
  const { name } = choice.handle;
  const words = await write(key, choice, file).then(
    (isWritten) =>
      isWritten ? `Saved in ${name}.` : `Not saved in ${name}, as something else has changed that file.`,
    () => `Not saved in ${name}: the browser may not write there, or the file has gone.`,
  );
  say(
    widget,
    words,
    button("Stop saving there", () => forget(key).then(() => widget.tell())),
  );
}

// The way back in for a file that was copied as text.
addEventListener("paste", (event) => {
  const picker = event.target.closest?.("[data-widget]")?.querySelector("[type=file][data-action=import]");
  const text = picker && event.clipboardData.getData("text");
  if (!text || !/^\s*\{\s*"format":\s*"pyice-/.test(text)) return;
  event.preventDefault();
  const pasted = new DataTransfer();
  pasted.items.add(new File([text], "What you pasted"));
  picker.files = pasted.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
});
