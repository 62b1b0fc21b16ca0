import { correction, generate } from "lean-qr";
import { toSvg, toSvgDataURL } from "lean-qr/extras/svg";

const COLOURS = { on: "#000", off: "#fff" };

/** The address of a picture of one, for text that is known to fit. */
export const qrAddress = (text) =>
  toSvgDataURL(generate(text, { minCorrectionLevel: correction.L }), COLOURS);

/** A QR code of the text, dark on light in either theme as cameras expect. Null if it is too long. */
export function qrCode(text) {
  let code;
  try {
    code = generate(text, { minCorrectionLevel: correction.L });
  } catch {
    return null;
  }
  const svg = toSvg(code, document, COLOURS);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "QR code of the link");
  return svg;
}
