// MicroPython's loader, less its check of the browser's version.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectOnce, replaceOnce } from "./expect.mjs";

const NAME = "micropython.mjs";

export const published = (modules, name) =>
  readFileSync(join(modules, "@micropython/micropython-webassembly-pyscript", name));

export async function micropythonLoader({ esbuild, modules, target }, { isEdited }) {
  // It refuses a browser by the version in its user agent, which several current ones misreport.
  const check = '"undefined"!=typeof navigator&&navigator.userAgent;';
  const contents = replaceOnce(NAME, NAME, published(modules, NAME).toString(), check, "false;");
  // It tells of a lost download only in these words, which ../failure.js looks for.
  expectOnce(NAME, NAME, contents, "fetching of the wasm failed");

  const setup = (build) => {
    build.onResolve({ filter: /micropython\.mjs$/ }, () => ({ path: NAME, namespace: "patched" }));
    build.onLoad({ filter: /./, namespace: "patched" }, () => ({ contents }));
  };
  const { outputFiles } = await esbuild.build({
    entryPoints: [isEdited ? join(import.meta.dirname, "published_fallback.js") : NAME],
    plugins: [{ name: "patches", setup }],
    // It asks for these only in Node.
    external: ["node:*", "fs", "path", "url"],
    format: "esm",
    target,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
