// MicroPython's loader, less its check of the browser's version.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectDigest, expectOnce, replaceOnce } from "./expect.mjs";

const NAME = "micropython.mjs";

export async function micropythonLoader({ esbuild, modules, target }) {
  const read = (name) => readFileSync(join(modules, "@micropython/micropython-webassembly-pyscript", name));
  // It refuses a browser by the version in its user agent, which several current ones misreport.
  const check = '"undefined"!=typeof navigator&&navigator.userAgent;';
  const text = replaceOnce("micropython.mjs", NAME, read(NAME).toString(), check, "false;");

  // It tells of a lost download only in these words, which ../failure.js looks for.
  expectOnce("micropython.mjs", NAME, text, "fetching of the wasm failed");
  // When this build collects garbage is not in MicroPython's manual.
  expectDigest("garbage.js", "micropython.wasm", read("micropython.wasm"), "d5913c9327");
  return (await esbuild.transform(text, { minify: true, target })).code;
}
