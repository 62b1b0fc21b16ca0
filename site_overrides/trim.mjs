// Trims what other projects give us. The build gives it a request on standard input, and reads back text.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { modules, job, text, words: used } = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(join(modules, "any.js"));

const jobs = {
  // MicroPython's loader is built for debugging, and makes this check at nearly every Python call.
  async script() {
    const check = 'assert(wasmTable.get(funcPtr)==func,"table mirror is out of date"),';
    return (await require("esbuild").transform(text.replace(check, ""), { minify: true })).code;
  },

  // Most of Material's styles are for parts that this site does not have, or for right-to-left pages.
  async style() {
    const words = new Set(used);
    for (const word of words) if (word === "rtl" || word.startsWith("md-search")) words.delete(word);
    const [{ css }] = await new (require("purgecss").PurgeCSS)().purge({
      content: [{ raw: [...words].join(" "), extension: "html" }],
      css: [{ raw: text }],
      keyframes: true,
      variables: true,
      safelist: { variables: [...words].filter((word) => word.startsWith("--")) },
    });
    return css;
  },
};
process.stdout.write(await jobs[job]());
