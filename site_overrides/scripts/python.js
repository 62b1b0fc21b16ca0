// Starts PyScript once for the whole visit, fetches bundles of the package, and carries requests to it.
import { collectInPauses } from "./garbage.js";
import { address, element, manifest } from "./site.js";

const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

// Read once: a later link within the site drops the query, and the interpreter lives on.
export const engine =
  new URLSearchParams(location.search).get("engine") === "pyodide" ? "pyodide" : "micropython";

const bundles = new Map();
let starting;
let interpreter;
let handle;
let worked;

/** Python itself could not start. PyScript cannot be started twice, so only a reload can mend it. */
export class RuntimeFailure extends Error {}

/** Make a module of the package ready to import: a widget, or a module of `pyice.browser`. */
export async function need(module) {
  if (typeof WebAssembly !== "object") throw new RuntimeFailure("This browser has WebAssembly switched off.");
  starting ??= start().catch((cause) => {
    throw new RuntimeFailure("Part of it failed to download.", { cause });
  });
  await Promise.all([starting, ...manifest.python[engine].needs[module].map(install)]);
  handle ??= interpreter.pyimport(manifest.host).handle;
  if (engine === "micropython") worked ??= collectInPauses(interpreter);
}

/** Compile modules a task at a time, as all of a large widget at once would stop the page. */
export async function compile(modules) {
  for (const module of modules) {
    await new Promise((resume) => setTimeout(resume));
    interpreter.pyimport(module);
  }
}

/** Put a request to `pyice.browser.host`, once `need` has finished. */
export function ask(...request) {
  // Half an emoji is not text that Python can be given.
  const whole = (_, value) => (typeof value === "string" ? (value.toWellFormed?.() ?? value) : value);
  worked?.();
  const answer = handle(JSON.stringify(request, whole));
  return answer.startsWith(" ") ? { html: answer.slice(1) } : JSON.parse(answer);
}

let isConnected = false;
/** Give Python the document store: a function that answers JSON with JSON. */
export function connect(answer) {
  if (!isConnected) interpreter.pyimport(manifest.host).connect(answer);
  isConnected = true;
}

function install(index) {
  if (!bundles.has(index)) {
    const installing = fetchBundle(manifest.python[engine].bundles[index]);
    installing.catch(() => bundles.delete(index));
    bundles.set(index, installing);
  }
  return bundles.get(index);
}

async function fetchBundle(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const files = await response.json();
  await starting;
  const { FS } = interpreter;
  for (const [name, source] of Object.entries(files)) {
    FS.mkdirTree(`${FS.cwd()}/${name.slice(0, name.lastIndexOf("/"))}`);
    FS.writeFile(name, source);
  }
  // CPython remembers what a folder held when it last looked.
  if (engine === "pyodide") interpreter.runPython("__import__('importlib').invalidate_caches()");
}

function start() {
  const watching = new AbortController();
  return new Promise((resolve, reject) => {
    // PyScript has no event for an interpreter that fails to load. It also opens a database that we do not use,
    // and that a browser may deny: at once, or in another site's frame, by an event.
    const isDenial = (reason) => reason instanceof DOMException || reason?.target instanceof IDBRequest;
    const failed = (event) => (isDenial(event.reason) ? event.preventDefault() : reject(event.reason));
    addEventListener("unhandledrejection", failed, { signal: watching.signal });
    const files = [...manifest.runtimes.pyscript, ...manifest.runtimes[engine]].map(address);
    const find = (name) => files.find((file) => file.endsWith(`/${name}`));
    // Each file names the next, so without this they would come one after another.
    for (const href of files) {
      if (document.querySelector(`link[href="${href}"]`)) continue;
      const kind = /\.m?js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
      document.body.append(element("link", { ...kind, href, crossOrigin: "anonymous", onerror: reject }));
    }
    // PyScript reads both settings, whichever engine runs, and loads every plugin that either allows.
    const settings = JSON.stringify({
      interpreter: find(`${engine}.mjs`),
      plugins: PLUGINS.map((name) => `!${name}`),
    });
    for (const type of ["py", "mpy"])
      document.body.append(element(`${type}-config`, { hidden: true }, settings));
    importPyScript(find("core.js")).then(({ hooks, observers }) => {
      hooks.main.onReady.add((wrap) => {
        interpreter = wrap.interpreter;
        for (const observer of observers) observer.disconnect();
        resolve();
        // PyScript would go on to unpack and import its own Python library, which nothing here uses.
        return new Promise(() => {});
      });
      document.body.append(element("script", { type: engine === "pyodide" ? "py" : "mpy" }, "pass"));
    }, reject);
  }).finally(() => watching.abort());
}

/** PyScript searches whatever is added to the page for tags of its own. Its `observers` are what do so. */
async function importPyScript(path) {
  const observers = [];
  const Real = MutationObserver;
  window.MutationObserver = class extends Real {
    constructor(listener) {
      super(listener);
      observers.push(this);
    }
  };
  try {
    return { hooks: (await import(path)).hooks, observers };
  } finally {
    window.MutationObserver = Real;
  }
}
