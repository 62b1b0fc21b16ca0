// Inline in every page, because it must run before the first tap and before Material's script.
import { causeOf, failureOf, lostDownload } from "./failure.js";
import "./patches/material_head.js";

window.earlyEvents = [];
for (const type of ["click", "submit", "input", "change"]) {
  addEventListener(type, (event) => {
    if (!window.earlyEvents || !event.target.closest?.("[data-widget]")) return;
    if (type === "submit") event.preventDefault();
    window.earlyEvents.push(event);
  });
}

// The loader tells of all other failures, but cannot tell of its own.
function onError({ target, filename, error }) {
  const isLoader = /\/assets\/scripts\//.test(target.localName === "script" ? target.src : filename);
  if (!window.earlyEvents || !isLoader) return;
  const cause = causeOf(filename ? error : lostDownload(target.src));
  for (const root of document.querySelectorAll("[data-widget][data-state=static]")) {
    const notice = Object.assign(document.createElement("div"), { className: "widget-notice" });
    notice.setAttribute("role", "alert");
    notice.append(...failureOf(root, cause));
    root.append(notice);
  }
}
addEventListener("error", onError, true);

// The home page offers to continue a game. The second key is the first release's.
try {
  if (localStorage["pyice:has-game"] || localStorage["pyice:table/current"])
    document.documentElement.classList.add("has-game");
} catch {}
