"""The browser's storage, as a test fills it, breaks it and looks into it."""

_DATABASE = """new Promise((done, fail) => {
  const opening = indexedDB.open("pyice");
  opening.onsuccess = () => done(opening.result);
  opening.onerror = () => fail(opening.error);
})"""
_ALL = f"""async (name) => {{
  const reading = (await {_DATABASE}).transaction(name).objectStore(name).getAll();
  return new Promise((done) => reading.addEventListener("success", () => done(reading.result)));
}}"""
# As an init script. While `window.isFull` is set, nothing more fits.
CAN_FILL = """for (const [type, name] of [[IDBObjectStore, "put"], [Storage, "setItem"]]) {
  const real = type.prototype[name];
  type.prototype[name] = function (...given) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return real.apply(this, given);
  };
}"""
DENIED = """const deny = () => { throw new DOMException("", "SecurityError") };
IDBFactory.prototype.open = deny;
for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });"""


def documents(page, kind=None):
    """What the database holds, which is all that has really been saved."""
    return [one for one in page.evaluate(_ALL, "documents") if kind in (None, one["kind"])]


def stored_bytes(page):
    return page.evaluate(f"""async () => {{
      const all = {_ALL};
      const texts = (await all("documents")).map((one) => JSON.stringify(one));
      return new Blob([...texts, ...(await all("parts")), ...Object.values(localStorage)]).size;
    }}""")


def rewrite(page, document, text):
    """Change a document's text behind the site's back, and tell its tabs."""
    page.evaluate(
        f"""async (record) => {{
          const writing = (await {_DATABASE}).transaction("documents", "readwrite");
          writing.objectStore("documents").put(record);
          await new Promise((done) => writing.addEventListener("complete", done));
          new BroadcastChannel("pyice").postMessage("");
        }}""",
        {**document, "text": text, "revisions": ["rewritten", *document["revisions"]]},
    )


def until(page, condition):
    """Wait for storage to catch up."""
    for _ in range(600):
        if found := condition():
            return found
        page.wait_for_timeout(50)
    raise AssertionError("Storage never came right.")


def with_local_storage(items, url):
    """A browser context's `storage_state`."""
    stored = [{"name": key, "value": text} for key, text in items.items()]
    return {"cookies": [], "origins": [{"origin": "/".join(url.split("/")[:3]), "localStorage": stored}]}
