// Signs and checks events with libsecp256k1, which is many times quicker than the same in JavaScript.
import { setNostrWasm, validateEvent, verifyEvent } from "nostr-tools/wasm";
import { initNostrWasm } from "nostr-wasm/gzipped";

export { finalizeEvent } from "nostr-tools/wasm";

/** Nothing can be signed or checked before this. */
export const signerReady = initNostrWasm().then(setNostrWasm);

const isHex = (text, length) => typeof text === "string" && text.length === length && !/[^0-9a-f]/.test(text);

/** The library takes the fields on trust: it would copy an overlong one over its own memory. */
export const isSigned = (event) =>
  validateEvent(event) && isHex(event.id, 64) && isHex(event.sig, 128) && verifyEvent(event);
