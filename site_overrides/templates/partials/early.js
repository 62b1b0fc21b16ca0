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

// Material fetches its whole search index, and a worker, at once. Hold both until someone reaches for search.
{
  const wanted = new Promise((resolve) => {
    for (const type of ["focusin", "change"]) {
      addEventListener(type, (event) => event.target.closest?.(".md-search, #__search") && resolve());
    }
  });
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    if (/search_index\.json$/.test(url)) this.send = () => wanted.then(() => send.call(this));
    return open.call(this, method, url, ...rest);
  };
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      // Zensical's search has no such field, and must be left alone: its keys work only once it has started.
      const isMaterials = /workers\/search/.test(url) && document.querySelector(".md-search__input");
      if (!isMaterials) return new Real(url, options);
      const address = new URL(url, location);
      const held = new EventTarget();
      let worker;
      const start = () => {
        worker ??= new Real(address, options);
        worker.onmessage = ({ data }) => held.dispatchEvent(new MessageEvent("message", { data }));
        return worker;
      };
      wanted.then(start);
      return Object.assign(held, { postMessage: (message) => start().postMessage(message) });
    },
  });
}
