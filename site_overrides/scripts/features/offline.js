// Keeps the site for use offline, once the page has all that it needs.
import { canKeep, keep, mayKeep, update } from "../offline/offline_cache.js";
import { engine } from "../python.js";
import { element, onEachPage, pageIdle } from "../site.js";
import { whenReady } from "../widget.js";

const BETWEEN_TRIES = 15_000;
const BETWEEN_UPDATES = 10 * 60_000;

async function keepUnasked(part, tries = 3) {
  await pageIdle();
  if (!(await mayKeep())) return false;
  if (await keep(part)) return true;
  // One lost file is enough to fail. The next try carries on from there.
  if (tries > 1) setTimeout(keepUnasked, BETWEEN_TRIES, part, tries - 1);
  return false;
}

let kept = keepUnasked("site");
const pyodideUsed = new Promise((resolve) => {
  if (engine === "pyodide") whenReady.push(resolve);
  addEventListener("pyodide-used", resolve);
});
pyodideUsed.then(() => keepUnasked("pyodide"));
addEventListener("appinstalled", () => canKeep && keep("site"));

// Browsers look for a new worker only when a page loads, and with instant navigation that may be never.
let lastChecked = Date.now();
function checkForUpdate() {
  if (document.hidden || Date.now() - lastChecked < BETWEEN_UPDATES) return;
  lastChecked = Date.now();
  pageIdle().then(update);
}
document.addEventListener("visibilitychange", checkForUpdate);
addEventListener("online", () => {
  kept = keepUnasked("site");
  checkForUpdate();
});

async function report(place) {
  if (!canKeep) return place.replaceChildren("This browser cannot keep the site for use offline.");
  place.replaceChildren("Making a copy on this device…");
  if (await kept) return place.replaceChildren("This device has a copy, and is ready to play offline.");
  const onclick = () => {
    kept = keep("site");
    report(place);
  };
  const button = element("button", { type: "button", className: "button", onclick }, "Keep a copy");
  place.replaceChildren(element("span", {}, "This device has no copy yet."), button);
}

onEachPage(() => {
  checkForUpdate();
  const place = document.querySelector(".offline-status");
  if (place) report(place);
});
