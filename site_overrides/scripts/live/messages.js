// How text is compressed and encrypted. A message that cannot be read throws, and is dropped.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64 } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import { decrypt, encrypt } from "nostr-tools/nip44";

export const seal = (value, key) => encrypt(JSON.stringify(value), key);
export const unseal = (content, key) => JSON.parse(decrypt(content, key));
export const digest = (text) => bytesToHex(sha256(utf8ToBytes(text)));
/** Enough of a guest's id to find her in the referee's state. */
export const shortId = (id) => id.slice(0, 16);

export const compress = (text) => base64.encode(deflateSync(utf8ToBytes(text)));

export function expand(packed, mostBytes) {
  const bytes = base64.decode(packed);
  const pieces = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    if (size > mostBytes) throw new Error("The text is too large.");
    pieces.push(piece);
  });
  // A little at a time, since each byte may stand for a thousand.
  for (let at = 0; at < bytes.length; at += 1024)
    inflate.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(concatBytes(...pieces));
}
