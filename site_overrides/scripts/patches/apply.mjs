// Every reach into PyScript, MicroPython or Material is in this folder. The .mjs files run in the build, and
// also check what the .js files rely on in the browser. Those that are there for speed are measured in
// docs/about/performance.md. The build gives this a request on standard input, and reads back JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { StalePatch } from "./expect.mjs";
import { checkMaterial } from "./material_checks.mjs";
import { patchPages } from "./material_pages.mjs";
import { micropythonLoader } from "./micropython.mjs";
import { micropythonWasm } from "./micropython_wasm.mjs";
import { pyscript } from "./pyscript.mjs";

const { job, modules, ...given } = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(join(modules, "any.js"));

const jobs = {
  async runtimes({ target }) {
    const tools = { esbuild: require("esbuild"), modules, target };
    const files = {
      "core.js": await pyscript(tools),
      "micropython.mjs": await micropythonLoader(tools),
      "micropython.wasm": await micropythonWasm({ wabt: require("wabt"), modules }),
    };
    return Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  },
  theme: ({ templates }) => checkMaterial(templates),
  pages: ({ site, inlineStyles }) => patchPages(site, inlineStyles, require("purgecss")),
};

try {
  console.log(JSON.stringify((await jobs[job](given)) ?? null));
} catch (error) {
  if (!(error instanceof StalePatch)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
