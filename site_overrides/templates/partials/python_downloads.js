// Python is most of the wait, so the downloads that the head has just named begin before the loader could ask.
if (!/[?&]engine=pyodide/.test(location.search)) {
  for (const path of JSON.parse([...document.getElementsByName("python")].at(-1)?.content ?? "[]")) {
    // In full, or Material would write the address out again and so ask for it twice.
    const { href } = new URL(path, location);
    const kind = /js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
    document.head.append(Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }));
  }
}
