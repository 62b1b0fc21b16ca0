// Every reach into PyScript, MicroPython or Material is in this folder. The .mjs files run in the build, and
// also check what the .js files rely on in the browser. Those that are there for speed are optional, and
// measured in docs/about/performance.md. The build gives this a request on standard input, and reads back JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { leftOut, optional, StalePatch } from "./expect.mjs";
import { checkMaterial } from "./material_checks.mjs";
import { patchPages } from "./material_pages.mjs";
import { micropythonLoader, published } from "./micropython.mjs";
import { micropythonWasm } from "./micropython_wasm.mjs";
import { pyscript } from "./pyscript.mjs";

const { job, modules, ...given } = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(join(modules, "any.js"));

const jobs = {
  async runtimes({ target }) {
    const tools = { esbuild: require("esbuild"), modules, target };
    const { script, hasLibrary } = await pyscript(tools);
    const stock = published(modules, "micropython.wasm");
    // PyScript's Python library imports MicroPython's.
    const edited = await optional(() =>
      micropythonWasm(stock, require("wabt"), { keepsLibrary: hasLibrary }),
    );
    const files = {
      "core.js": script,
      "micropython.mjs": await micropythonLoader(tools, { isEdited: Boolean(edited) }),
      "micropython.wasm": edited ?? stock,
      ...(edited && { "published.wasm": stock }),
    };
    return Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  },
  theme: ({ templates }) => checkMaterial(templates),
  pages: (request) => patchPages(request, require("purgecss")),
};

try {
  const result = (await jobs[job](given)) ?? null;
  console.log(JSON.stringify({ result, leftOut }));
} catch (error) {
  if (!(error instanceof StalePatch)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
