// A tab may stay open while a new release goes out. This keeps it from mixing the two.

import { tabLock } from "../offline/names.js";
import { update } from "../offline/offline_cache.js";
import { screenPages } from "../patches/material.js";
import { address, element, siteUrl } from "../site.js";

const releaseOf = (page) => page.querySelector("meta[name=release]")?.content;
const release = releaseOf(document);

// Instant navigation would hand a newer page to this script.
screenPages((page) => (releaseOf(page) ?? release) === release);

// The service worker keeps this release's files while the lock is held. It is let go on leaving, as
// browsers will not keep a page for the Back button while it holds one.
function hold() {
  const left = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  navigator.locks?.request(tabLock(siteUrl, release), { mode: "shared" }, () => left).catch(() => {});
}
hold();
addEventListener("pageshow", (event) => event.persisted && hold());

const button = (label, onclick) => element("button", { type: "button", className: "button", onclick }, label);

/** A file that this release needs is no longer on the server. Only the reader knows when to reload. */
function offerReload() {
  if (document.querySelector(".release-notice")) return;
  const reload = button("Reload", () => {
    reload.setAttribute("aria-busy", "true");
    update().then(() => location.reload());
  });
  const notice = element(
    "div",
    { className: "md-typeset release-notice", role: "alert" },
    element("span", {}, "The site has been updated, and this needs the new release. Saved games are kept."),
    reload,
    button("Later", () => notice.remove()),
  );
  document.body.append(notice);
}

// Safari's entries have no status, so there a late download is asked for again, by its headers alone.
const asked = new Set();
async function isGone({ name, responseStatus, startTime }) {
  if (responseStatus !== undefined) return responseStatus === 404;
  if (startTime < 60_000 || asked.has(name)) return false;
  asked.add(name);
  const kept = await window.caches?.match(name);
  return !kept && (await fetch(name, { method: "HEAD" }).catch(() => {}))?.status === 404;
}

new PerformanceObserver(async (entries) => {
  for (const entry of entries.getEntries()) {
    if (entry.name.startsWith(address("assets/")) && (await isGone(entry))) offerReload();
  }
}).observe({ type: "resource" });
