// Code in a link. Stored format: "code1-", the UTF-8 in base64url, "-", and how many bytes that is.
// The count shows a link that was cut short, and ends it in something that forums leave alone.
import { manifest } from "../site.js";

export const isCodeLink = (fragment) => /^code\d+-/.test(fragment);

export function packCode(code) {
  const bytes = new TextEncoder().encode(code);
  checkSize(bytes.length);
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `code1-${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}-${bytes.length}`;
}

/** The code in a fragment. Throws an error whose message is for the reader. */
export function unpackCode(fragment) {
  if (!fragment.startsWith("code1-")) throw new Error("This link is from a newer release. Reload the page.");
  const mended = fragment.replace(/%(2d|5f)/gi, decodeURIComponent).replace(/\\|%5c/gi, "");
  const [, packed = "", count] = mended.match(/^code1-([\w-]*)-(\d+)/) ?? [];
  checkSize(packed.length * 0.75 - 1);
  try {
    const text = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    if (bytes.length === Number(count)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Told below.
  }
  throw new Error("This link was cut short or damaged on its way, so its code cannot be shown.");
}

function checkSize(bytes) {
  const most = manifest.playground.largestLink;
  if (bytes > most) throw new Error(`A link can hold ${most / 1000} kB of code at most.`);
}
