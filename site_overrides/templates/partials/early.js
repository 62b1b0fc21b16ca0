// Inline in every page, because it must run before the first tap and before Material's script.
window.earlyEvents = [];
for (const type of ["click", "submit", "input", "change"]) {
  addEventListener(type, (event) => {
    if (!window.earlyEvents || !event.target.closest?.("[data-widget]")) return;
    if (type === "submit") event.preventDefault();
    window.earlyEvents.push(event);
  });
}

// Back and Forward are first offered to the loader, which cancels this to keep them from Material.
addEventListener("popstate", (event) => {
  if (!dispatchEvent(new Event("history-move", { cancelable: true }))) event.stopImmediatePropagation();
});

// The home page offers to continue a game. The second key is the first release's.
try {
  if (localStorage["pyice:has-game"] || localStorage["pyice:table/current"])
    document.documentElement.classList.add("has-game");
} catch {}

// Python is most of the wait, so its downloads begin here, well before the loader could ask for them.
if (!/[?&]engine=pyodide/.test(location.search)) {
  for (const path of JSON.parse(document.querySelector("meta[name=python]")?.content ?? "[]")) {
    // In full, or Material would write the address out again and so ask for it twice.
    const { href } = new URL(path, location);
    const kind = /js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
    document.head.append(Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }));
  }
}
