// What Python can ask of the browser, by name. Each is given the widget, then the effect's arguments.
// A script under features/ may add more.
import { element } from "./site.js";

const HEADER_HEIGHT = 64;

function withStorage(widget, use) {
  try {
    use(localStorage);
  } catch (error) {
    widget.send({
      name: "storage-failed",
      value: error.name === "QuotaExceededError" ? "full" : "unavailable",
    });
  }
}

const write = (storage, key, text) => (text ? storage.setItem(key, text) : storage.removeItem(key));

export const effects = {
  store(widget, ...parts) {
    withStorage(widget, (storage) => {
      const written = [];
      try {
        for (let at = 0; at < parts.length; at += 2) {
          const was = storage.getItem(parts[at]);
          write(storage, parts[at], parts[at + 1]);
          written.unshift([parts[at], was]);
        }
      } catch (error) {
        for (const [key, was] of written) write(storage, key, was);
        throw error;
      }
    });
  },

  read(widget, name, ...keys) {
    withStorage(widget, (storage) => {
      const fields = keys.map((key) => [key, storage.getItem(key)]).filter(([, text]) => text !== null);
      widget.restored ||= fields.length > 0;
      widget.send({ name, fields });
    });
  },

  "read-after-paint"(widget, ...parts) {
    widget.putOff(() => effects.read(widget, ...parts));
  },

  "list-keys"(widget, name, prefix) {
    withStorage(widget, (storage) => {
      const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
      widget.send({ name, fields: keys.sort().map((key) => [key, ""]) });
    });
  },

  watch(widget, name, prefix) {
    const changed = ({ key, newValue }) => {
      // No key means that storage was cleared.
      if (key === null || key.startsWith(prefix))
        widget.send({ name, value: key ?? "", text: newValue ?? "" });
    };
    addEventListener("storage", changed, { signal: widget.gone });
  },

  "keep-storage"() {
    navigator.storage?.persist?.().catch(() => {});
  },

  download(_, filename, text, type) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    element("a", { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  later(widget, name, value) {
    clearTimeout(widget.timers.get(name));
    const timer = setTimeout(() => widget.send({ name, value }));
    widget.timers.set(name, timer);
  },

  "set-fragment"(widget, fragment) {
    widget.fragment = fragment;
    history.replaceState(
      history.state,
      "",
      location.pathname + location.search + (fragment && `#${fragment}`),
    );
  },

  reveal(widget, selector) {
    queueMicrotask(() => {
      const part = widget.view.querySelector(selector);
      const top = part?.getBoundingClientRect().top;
      if (top < HEADER_HEIGHT || top > innerHeight / 2) scrollBy(0, top - HEADER_HEIGHT);
    });
  },

  "bring-into-view"(widget, selector) {
    queueMicrotask(() => widget.view.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  },

  tumble(widget) {
    widget.rolled = true;
  },
};
