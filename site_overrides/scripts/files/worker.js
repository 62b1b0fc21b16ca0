// Reads a chosen file away from the page, which a large one would stop for a while.
import { detect } from "encoding-japanese";
import { gameFile, HEADS } from "../store/version1.js";
import { faultOf, LONGEST, outline } from "./outline.js";

// What the library answers. Despite its name it knows these, at a sixteenth of jschardet's weight.
const ENCODINGS = { UTF16BE: "utf-16be", UTF16LE: "utf-16le", UTF8: "utf-8" };
const STORED = '{"format":"pyice-stored","version":1,';

async function read({ file, lists, limit }) {
  const tooLarge = new Error(`It is larger than the limit of ${limit / 1e6} MB.`);
  const opening = await file.slice(0, STORED.length).text();
  if (opening.startsWith("PK\x03\x04"))
    throw new Error("It is a zip archive. Unzip it, and choose the file that is inside.");
  // The limit is on the text in UTF-8, and UTF-16 takes twice that. Storage has no limit: it keeps what was undone.
  if (opening !== STORED && file.size > 2 * limit + 2) throw tooLarge;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = ENCODINGS[detect(bytes, Object.keys(ENCODINGS))];
  if (file.size && !encoding)
    throw new Error("It is not in UTF-8 or UTF-16, or was cut short. If you edited it, save it as UTF-8.");
  const text = new TextDecoder(encoding).decode(bytes);
  const isStored = text.startsWith(STORED);
  if (!isStored && new Blob([text]).size > limit) throw tooLarge;
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    if (text.length > LONGEST)
      throw new Error("Its text is damaged: it was cut short, or changed by an editor.");
  }
  // Python says what is wrong with a short one.
  if (found?.constructor !== Object) return { text: text.slice(0, LONGEST), pieces: [] };
  if (isStored) return { stored: found };
  const head = Object.keys(found).find((key) => key.startsWith(HEADS));
  return outline(head ? gameFile((key) => found[key], head.slice(HEADS.length)) : found, lists);
}

self.onmessage = ({ data }) =>
  read(data).then(postMessage, (error) => postMessage({ fault: faultOf(error) }));
