// What the build knows, and where the site is. Every address is resolved from this script's own.
export const manifest = MANIFEST;
export const siteUrl = new URL("../../", import.meta.url).href;
export const address = (path) => siteUrl + path;

/** The loader may run before Material's script has. This waits for that. */
export const themeReady = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

/** Call `listener` for this page, and for each page that instant navigation brings in. */
export async function onEachPage(listener) {
  await themeReady;
  if (window.document$) window.document$.subscribe(() => listener());
  else listener();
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
export async function settled() {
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
