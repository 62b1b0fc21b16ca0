// Why something could not start, in words for the reader. This goes by what happened and by what the browser
// can do, never by what it calls itself.

export const lostDownload = (path) => new DOMException(`${path} did not arrive whole.`, "NetworkError");

export const OLD_BROWSER = "This browser is too old for that, so please update it or use another.";
export const NO_WEBASSEMBLY = "This browser has WebAssembly switched off.";
// Browsers, and MicroPython's loader, have no type of error for a lost download, only their own words.
const LOST = /^TypeError: .*(import.*module|fetch|network|load failed)|fetching of the wasm failed/i;

export function causeOf(error) {
  if (error?.name === "NetworkError" || LOST.test(error))
    return "A download failed, so check your connection.";
  if (error?.name === "SyntaxError" || !isRecent()) return OLD_BROWSER;
  if (/out of memory|allocat|MemoryError/i.test(error))
    return "This device is short of memory, so close some tabs.";
  if (error?.name === "EvalError") return "Something in this browser, perhaps an extension, forbids it.";
  if (/CompileError/.test(error)) return "A download was damaged on its way.";
  return "The fault is on our side.";
}

/** It may be missing, or there and forbidden. */
export function hasWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

// The last features to arrive of those that the site needs. See "browserslist" in package.json.
const isRecent = () =>
  CSS.supports("selector(:has(a))") && CSS.supports("color: color-mix(in srgb, red, red)");

/** Mark a widget as failed, and return what to show in it. With no `retry`, the page is reloaded. */
export function failureOf(root, cause, retry = () => location.reload()) {
  root.dataset.state = "failed";
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const words = make("p", {
    textContent: `The live dice could not start. ${cause} The example above still holds.`,
  });
  if (cause === OLD_BROWSER || cause === NO_WEBASSEMBLY) return [words];
  return [
    words,
    make("button", { type: "button", className: "button", textContent: "Try again", onclick: retry }),
  ];
}
