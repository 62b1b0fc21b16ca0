// The patches to Material that must be in place before its script runs. They are inline, in each page's head.
import { quietly } from "../store/web_storage.js";

// It keeps the choice of colours in localStorage, and stops altogether where that is denied or full.
for (const name of ["__md_get", "__md_set"]) {
  const use = window[name];
  window[name] = (...given) => quietly(() => use(...given));
}

// It takes every Back and Forward for a change of page. The loader cancels this event to keep one from it.
addEventListener("popstate", (event) => {
  if (!dispatchEvent(new Event("history-move", { cancelable: true }))) event.stopImmediatePropagation();
});
