// What a tab remembers of a widget over a reload, Back or a link followed: its state, and unsent typing.
import { manifest } from "./site.js";
import { quietly } from "./store/web_storage.js";

/** A widget with documents is the same wherever it is shown, and a new tab goes on where the last left off. */
export function memoryOf(root) {
  const name = root.dataset.widget;
  const lasts = manifest.saving.includes(name);
  const place = [...document.querySelectorAll(`[data-widget=${name}]`)].indexOf(root);
  const key = `pyice:tab/${name}${lasts ? "" : `/${place}${location.pathname}`}`;
  const storages = lasts ? ["sessionStorage", "localStorage"] : ["sessionStorage"];
  return {
    read: () =>
      storages.map((one) => quietly(() => JSON.parse(window[one].getItem(key)))).find(Boolean) ?? {},
    write(memory) {
      const text = JSON.stringify(memory);
      for (const one of storages) {
        // With no room, an older memory would be worse than none.
        quietly(() => window[one].removeItem(key));
        quietly(() => window[one].setItem(key, text));
      }
    },
  };
}
