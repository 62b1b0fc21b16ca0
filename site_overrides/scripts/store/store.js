// The document store as Python sees it: `pyice/store/documents.py` is the other side of `answer`.
import { faultOf, LONGEST, outline } from "../files/outline.js";
import { token } from "./database.js";
import * as documents from "./documents.js";
import {
  deleteOldCopy,
  deleteOldGame,
  keysOfGame,
  migrated,
  migrateRecords,
  noteRead,
  oldGames,
  readOld,
} from "./migration.js";
import { castFile, gameFile } from "./version1.js";

export const { changes, list, load, readsBack, remove, write } = documents;
export const ready = documents.start().then(migrateRecords);

// A game of the first release has a key of this sort until it has moved.
const OLD = "old/";
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
export const when = (record) => dates.format(documents.timeOf(record));
let pieces = [];
// What is left of an answer that was too long to give at once.
let rest = "";

/** The pieces of the file that is being opened. */
export function offer(given) {
  pieces = given;
}

function described(record) {
  const { key, id, revisions, changed } = record;
  return [key, id, revisions[0], Math.floor(changed / 1000), when(record), documents.isUnsaved(key)];
}

function asFile(make) {
  try {
    const made = outline(make(), ["log", "undone"]);
    offer(made.pieces);
    return { text: made.text };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

function oldGame(id) {
  noteRead(id);
  return asFile(() => gameFile(readOld, id));
}

/** Delete a document or, given another `kind`, make it one of those, whole and with the date that it had. */
function discard(key, kind) {
  if (key.startsWith(OLD)) return deleteOldGame(key.slice(OLD.length));
  const record = documents.get(key);
  if (!record) return;
  kind ? documents.put({ ...record, kind }) : remove(key);
  deleteOldCopy(record);
}

const requests = {
  list: (kind) => list(kind).map(described),
  read: (key) => documents.get(key)?.text ?? "",
  write: (...given) => described(write(...given)),
  delete: discard,
  move: discard,
  age: (key) => Math.floor((Date.now() - documents.timeOf(documents.get(key))) / 1000),
  now: () => Math.floor(Date.now() / 1000),
  trouble: () => documents.trouble,
  "has-parts": (id) => documents.partsOf(id).isLoaded,
  "add-part": documents.addPart,
  "drop-unwritten-parts": documents.dropUnwrittenParts,
  "old-games": () => oldGames().map((id) => OLD + id),
  "old-game": (key) => oldGame(key.slice(OLD.length)),
  "old-cast": (key) => asFile(() => castFile(readOld, key.slice(OLD.length), token())),
  migrated: (old, key) => migrated(old.slice(OLD.length), key),
};

/** A long answer comes in stretches, each but the last behind a "+". The request "more" gets the next. */
export function answer(request) {
  const text = wholeAnswer(...JSON.parse(request));
  if (text.length <= LONGEST) return text;
  // Never between the halves of an emoji.
  const end = text.codePointAt(LONGEST - 1) > 0xffff ? LONGEST - 1 : LONGEST;
  rest = text.slice(end);
  return `+${text.slice(0, end)}`;
}

function wholeAnswer(name, ...given) {
  if (name === "more") return rest;
  // These are JSON already.
  if (name === "part") return documents.partsOf(given[0]).texts.get(given[1]) ?? "null";
  if (name === "piece") return pieces[given[0]] ?? "[]";
  return JSON.stringify(requests[name](...given) ?? null);
}

/** All that is stored of a document that cannot be opened, as a file that `restore` takes back. */
export async function storedFile(key) {
  if (key.startsWith(OLD))
    return JSON.stringify(
      Object.fromEntries(keysOfGame(key.slice(OLD.length)).map((old) => [old, readOld(old)])),
    );
  const record = documents.get(key);
  await load(record.id);
  const parts = [...documents.partsOf(record.id).texts];
  return JSON.stringify({ format: "pyice-stored", version: 1, record, parts });
}

export async function restore({ record: { kind, id, text }, parts }) {
  await load(id);
  for (const [name, part] of parts)
    if (!documents.partsOf(id).texts.has(name)) documents.addPart(id, name, part);
  if (!list(kind).some((stored) => stored.text === text)) write(kind, "", "", id, text);
  changes.dispatchEvent(new Event("change"));
}
