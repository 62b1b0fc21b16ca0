// Starts PyScript once for the whole visit, fetches bundles of the package, and carries requests to it.
import { lostDownload } from "./failure.js";
import { collectInPauses } from "./patches/garbage.js";
import { address, element, fetchJson, manifest } from "./site.js";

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
  starting ??= start().catch((cause) => {
    throw new RuntimeFailure("Python did not start.", { cause });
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
    const { bundles: paths, holds } = manifest.python[engine];
    const installing = fetchBundle(paths[index]);
    // A large widget starts from one bundle, which holds many of those that its parts need.
    for (const held of [index, ...(holds[index] ?? [])].filter((one) => !bundles.has(one))) {
      installing.catch(() => bundles.delete(held));
      bundles.set(held, installing);
    }
  }
  return bundles.get(index);
}

async function fetchBundle(path) {
  const files = await fetchJson(path);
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
  return new Promise((resolve, reject) => {
    const files = [...manifest.runtimes.pyscript, ...manifest.runtimes[engine]].map(address);
    const find = (name) => files.find((file) => file.endsWith(`/${name}`));
    // Each file names the next, so without this they would come one after another.
    for (const href of files) {
      if (document.querySelector(`link[href="${href}"]`)) continue;
      const kind = /\.m?js$/.test(href) ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
      const onerror = () => reject(lostDownload(href));
      document.body.append(element("link", { ...kind, href, crossOrigin: "anonymous", onerror }));
    }
    const type = engine === "pyodide" ? "py" : "mpy";
    const script = element("script", { type }, "pass");
    script.setAttribute("config", JSON.stringify({ interpreter: find(`${engine}.mjs`) }));
    // This event is from patches/pyscript.mjs.
    script.addEventListener("failed", ({ detail }) => reject(detail));
    document.body.append(script);
    import(find("core.js")).then(({ hooks }) => {
      hooks.main.onReady.add((wrap) => {
        interpreter = wrap.interpreter;
        resolve();
      });
    }, reject);
  });
}
