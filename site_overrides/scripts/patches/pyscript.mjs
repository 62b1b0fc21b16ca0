// PyScript, built from the source in its package, with some modules replaced and two lines changed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectDigest, replaceOnce } from "./expect.mjs";

const PATCH = "pyscript.mjs";
const IN_MEMORY = "export default class extends Map { constructor() { super() } sync() {} close() {} }";

/** By file: the digest of what is replaced, and what takes its place. */
const REPLACED = {
  // It opens databases that nothing here reads, and will not start Pyodide where a browser denies them.
  "@webreflection/idb-map/index.js": ["f8364e9185", IN_MEMORY],
  "@webreflection/idb-map/sync.js": ["7a83916131", IN_MEMORY],
  // For speed. Widgets use none of its workers, Python library or plugins, which are most of its weight.
  "polyscript/esm/worker/xworker.js": ["25aa17a71d", "export default () => {}"],
  "@pyscript/core/src/stdlib.js": ["3c2b06126e", 'export const stdlib = "", optional = ""'],
  "@pyscript/core/src/plugins.js": ["dc687d4dc0", "export default {}"],
};

/** By file: some text, and what takes its place. */
const EDITED = {
  // It has no event for an interpreter that fails to load, only a rejection that could be anybody's.
  "polyscript/esm/custom.js": [
    "const interpreter = await engine;",
    `const interpreter = await engine.catch((detail) => void node.dispatchEvent(new CustomEvent("failed", { detail })));
     if (!interpreter) return;`,
  ],
  // For speed. It would search all that a tap adds to the page for tags of its own.
  "polyscript/esm/index.js": ["mo.observe(root, { childList: true, subtree: true, attributes: true });", ""],
};

export async function pyscript({ esbuild, modules, target }) {
  const read = (name) => readFileSync(join(modules, name), "utf8");
  const patched = new Map();
  for (const [name, [digest, contents]] of Object.entries(REPLACED)) {
    expectDigest(PATCH, name, read(name), digest);
    patched.set(name, contents);
  }
  for (const [name, [old, replacement]] of Object.entries(EDITED))
    patched.set(name, replaceOnce(PATCH, name, read(name), old, replacement));

  const setup = (build) => {
    // These are for settings that we never give.
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null));
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const contents = patched.get(path.replaceAll("\\", "/").split("node_modules/").at(-1));
      return contents && { contents };
    });
  };
  const { outputFiles } = await esbuild.build({
    stdin: { contents: 'export { hooks } from "@pyscript/core";', resolveDir: modules },
    banner: { js: "/*! PyScript, under the Apache 2.0 licence, and modified for this site. */" },
    plugins: [{ name: "patches", setup }],
    format: "esm",
    target,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
