// What the Table needs of the browser beyond other widgets.
import { effects } from "../effects.js";
import { onEachPage } from "../site.js";

const TABLE = "[data-widget=table]";
const UNSENT = "pyice:table/unsent";

function quietly(use) {
  try {
    return use();
  } catch {
    // Storage may be switched off. The Table itself says so.
  }
}

// The page is built showing the first screen, which someone with a saved game should not tap.
onEachPage(() => {
  const table = document.querySelector(TABLE);
  if (table && quietly(() => localStorage.getItem("pyice:table/current"))) table.classList.add("returning");
});

// Effects come before the render that they are about.
effects["restore-typing"] = (widget) => queueMicrotask(() => restoreTyping(widget));

effects.print = () => setTimeout(print, 50);

effects["keep-awake"] = (widget, on) => {
  widget.awake?.abort();
  if (!on || !navigator.wakeLock) return;
  const awake = new AbortController();
  const { signal } = awake;
  widget.awake = awake;
  let lock;
  const hold = async () => {
    if (document.hidden || lock) return;
    lock = navigator.wakeLock.request("screen").catch(() => null);
    const held = await lock;
    const forget = () => {
      lock = null;
    };
    if (held) held.addEventListener("release", forget);
    else forget();
  };
  // A browser lets go when the page is hidden, and Safari grants the lock only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, hold, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
  widget.gone.addEventListener("abort", () => awake.abort(), { signal });
  hold();
};

// Words that are typed and not yet sent outlive a reload.
const formKey = ({ dataset }) => `${dataset.action}:${dataset.value ?? ""}`;
// A field that sends each key is kept by the Table itself.
const typedIn = (form) => [...form.querySelectorAll(":is(textarea, input[name]):not([data-action])")];

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.closest(TABLE)) return;
  const unsent = [formKey(form), typedIn(form).map((field) => field.value)];
  quietly(() => sessionStorage.setItem(UNSENT, JSON.stringify(unsent)));
});
document.addEventListener("submit", ({ target }) => {
  if (target.closest(TABLE)) quietly(() => sessionStorage.removeItem(UNSENT));
});

function restoreTyping(widget) {
  const [key, texts] = quietly(() => JSON.parse(sessionStorage.getItem(UNSENT))) ?? [];
  const form = [...widget.view.querySelectorAll("form")].find((one) => formKey(one) === key);
  for (const [at, field] of form ? typedIn(form).entries() : []) {
    if (!texts[at]) continue;
    field.value = texts[at];
    field.closest("details")?.setAttribute("open", "");
  }
}
