import { correction, generate } from "lean-qr";
import { toSvg } from "lean-qr/extras/svg";

/** A QR code of the text, dark on light in either theme as cameras expect. Null if it is too long. */
export function qrCode(text) {
  let code;
  try {
    code = generate(text, { minCorrectionLevel: correction.L });
  } catch {
    return null;
  }
  const svg = toSvg(code, document, { on: "#000", off: "#fff" });
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", "QR code of the link");
  return svg;
}
