// PyScript, built from the source in its package, with some modules replaced and one line changed.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expectDigest, optional, replaceOnce } from "./expect.mjs";

const PATCH = "pyscript.mjs";
const LIBRARY = "@pyscript/core/src/stdlib.js";
const IN_MEMORY = "export default class extends Map { constructor() { super() } sync() {} close() {} }";

/** By file: the digest of what is replaced, and what takes its place. */
const REPLACED = {
  // It opens databases that nothing here reads, and will not start Pyodide where a browser denies them.
  "@webreflection/idb-map/index.js": ["f8364e9185", IN_MEMORY],
  "@webreflection/idb-map/sync.js": ["7a83916131", IN_MEMORY],
};

/** The same, for speed. Widgets use none of its workers, Python library or plugins, which are most of its weight. */
const SLIMMED = {
  "polyscript/esm/worker/xworker.js": ["25aa17a71d", "export default () => {}"],
  [LIBRARY]: ["3c2b06126e", 'export const stdlib = "", optional = ""'],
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
};

export async function pyscript({ esbuild, modules, target }) {
  // A file that has gone has changed.
  const read = (name) => (existsSync(join(modules, name)) ? readFileSync(join(modules, name), "utf8") : "");
  const patched = new Map();
  const replace = ([name, [digest, contents]]) => {
    expectDigest(PATCH, name, read(name), digest);
    patched.set(name, contents);
  };
  Object.entries(REPLACED).forEach(replace);
  for (const entry of Object.entries(SLIMMED)) await optional(() => replace(entry));
  for (const [name, [old, replacement]] of Object.entries(EDITED))
    patched.set(name, replaceOnce(PATCH, name, read(name), old, replacement));

  const setup = (build) => {
    // But for its plugins, what it imports later is for settings that we never give.
    build.onResolve({ filter: /./ }, ({ kind, importer }) =>
      kind === "dynamic-import" && basename(importer) !== "plugins.js" ? { external: true } : null,
    );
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
  return { script: outputFiles[0].text, hasLibrary: !patched.has(LIBRARY) };
}
