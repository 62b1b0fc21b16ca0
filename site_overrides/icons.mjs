// Draws the installed app's icons from the logo.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BACKDROP = "#dcecf7";
// Each icon's width, the share of it that the logo takes, and its backdrop. A phone cuts a maskable icon
// to a shape of its own, and spares only a circle of 80%. iOS would paint a clear backdrop black.
const ICONS = {
  "icon-192": [192, 1],
  "icon-512": [512, 1],
  "icon-maskable": [512, 0.68, BACKDROP],
  "icon-apple": [180, 0.78, BACKDROP],
};

/** Write the icons into `folder`. `require` finds the npm packages. */
export async function drawIcons(folder, require) {
  const { initWasm, Resvg } = require("@resvg/resvg-wasm");
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const logo = readFileSync(join(import.meta.dirname, "images/logo.svg"), "utf8");
  mkdirSync(folder, { recursive: true });
  for (const [name, [width, share, background]] of Object.entries(ICONS)) {
    const [size, margin] = [width * share, (width * (1 - share)) / 2];
    const placed = logo.replace(
      "<svg ",
      `<svg x="${margin}" y="${margin}" width="${size}" height="${size}" `,
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${width}">${placed}</svg>`;
    writeFileSync(join(folder, `${name}.png`), new Resvg(svg, { background }).render().asPng());
  }
}
