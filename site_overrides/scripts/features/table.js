// What the Table needs of the browser beyond other widgets.
import { effects } from "../effects.js";
import { onEachPage } from "../site.js";
import { quietly } from "../store/web_storage.js";
import { largeParts } from "../widget.js";

const TABLE = "[data-widget=table]";
let shownPath;

largeParts.table = ["pyice.ice.table.campaign", "pyice.widgets.table.post", "pyice.widgets.table.table"];

// The page is built showing the first screen, which someone with a saved game should not tap.
onEachPage(() => {
  shownPath = location.pathname;
  const hasBeenHere = () =>
    ["pyice:tab/table", "pyice:table/current"].some((key) => localStorage.getItem(key));
  if (quietly(hasBeenHere)) document.querySelector(TABLE)?.classList.add("returning");
});

// Back between the Table's screens is the Table's own affair. Material would fetch the page and start it afresh.
addEventListener("history-move", (event) => {
  if (location.pathname === shownPath && document.querySelector(TABLE)) event.preventDefault();
});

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
