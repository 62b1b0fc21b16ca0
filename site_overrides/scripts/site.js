// What the build knows, and where the site is. Every address is resolved from this script's own.
export const manifest = MANIFEST;
export const siteUrl = new URL("../../", import.meta.url).href;
export const address = (path) => siteUrl + path;

/** One of the site's files. However that fails, it is a `NetworkError`. */
export const fetchJson = (path) =>
  fetch(address(path))
    .then((response) => (response.ok ? response.json() : Promise.reject(response.status)))
    .catch((why) => Promise.reject(new DOMException(`${path}: ${why}`, "NetworkError")));

const once = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** The loader may run before the page has been read to its end. This waits for that. */
export const pageRead = Promise.resolve(
  document.readyState === "loading" && once(document, "DOMContentLoaded"),
);
const isThemeLate = () => !window.document$ && document.getElementById("late-theme");
/** And this for Material's script, which on some pages comes after the widgets. */
export const themeReady = pageRead.then(() => isThemeLate() && once(window, "late-theme"));

/** Call `listener` for this page, and for each page that instant navigation brings in. */
export async function onEachPage(listener) {
  await pageRead;
  // Material begins by announcing the present page, which may have been dealt with by then.
  let toSkip = window.document$ ? 0 : 1;
  if (toSkip) {
    listener();
    await themeReady;
  }
  window.document$?.subscribe(() => toSkip-- > 0 || listener());
}

/** Call `listener` whenever the address may have changed, until `signal` aborts. */
export async function onAddressChange(listener, signal) {
  const soon = () => setTimeout(listener);
  // Going back within a page brings only popstate, and one of Material's own links neither.
  for (const type of ["hashchange", "popstate"]) addEventListener(type, soon, { signal });
  await themeReady;
  const links = window.location$?.subscribe(soon);
  signal?.addEventListener("abort", () => links?.unsubscribe());
}

/** Wait until the page and its widgets have all that they need. */
export async function pageIdle() {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (document.readyState !== "complete" || document.querySelector("[data-widget][data-state=loading]"));
}

/** Make an element: `element("p", { className: "hint" }, "Text")`. Strings are text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Call `listener` once the next frame is on the screen, so that it does not hold that frame up. */
export function afterPaint(listener) {
  requestAnimationFrame(() => setTimeout(listener, 30));
}
