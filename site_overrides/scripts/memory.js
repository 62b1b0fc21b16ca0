// What a tab remembers of a widget over a reload, Back or a link followed.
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
    key,
    lasts,
    read: () =>
      storages.map((storage) => quietly(() => JSON.parse(window[storage].getItem(key)))).find(Boolean) ?? {},
    write(memory) {
      const text = JSON.stringify(memory);
      for (const storage of storages) {
        // With no room, an older memory would be worse than none.
        quietly(() => window[storage].removeItem(key));
        quietly(() => window[storage].setItem(key, text));
      }
    },
  };
}
