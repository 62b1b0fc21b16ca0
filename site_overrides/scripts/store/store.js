// The document store as Python sees it: `pyice/store/documents.py` is the other side of `answer`.
import { outline } from "../files/outline.js";
import { token } from "./database.js";
import * as documents from "./documents.js";
import { deleteOldGame, keysOfGame, migrated, migrateRecords, oldGames, readOld } from "./migration.js";
import { castFile, gameFile } from "./version1.js";

export const { changes, list, load, readsBack, remove, write } = documents;
export const ready = documents.start().then(migrateRecords);

// A game of the first release has a key of this sort until it has moved.
const OLD = "old/";
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
export const when = (record) => dates.format(record.changed);
let pieces = [];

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
    return { fault: error instanceof TypeError ? "This game is damaged." : error.message };
  }
}

const requests = {
  list: (kind) => list(kind).map(described),
  read: (key) => documents.get(key)?.text ?? "",
  write: (...given) => described(write(...given)),
  delete: (key) => (key.startsWith(OLD) ? deleteOldGame(key.slice(OLD.length)) : remove(key)),
  now: () => Math.floor(Date.now() / 1000),
  trouble: () => documents.trouble,
  "has-parts": (id) => documents.partsOf(id).isLoaded,
  "add-part": documents.addPart,
  "drop-unwritten-parts": documents.dropUnwrittenParts,
  "old-games": () => oldGames().map((id) => OLD + id),
  "old-game": (key) => asFile(() => gameFile(readOld, key.slice(OLD.length))),
  "old-cast": (key) => asFile(() => castFile(readOld, key.slice(OLD.length), token())),
  migrated: (old, key) => migrated(old.slice(OLD.length), key),
};

export function answer(request) {
  const [name, ...given] = JSON.parse(request);
  // These are JSON already.
  if (name === "part") return documents.partsOf(given[0]).texts.get(given[1]) ?? "null";
  if (name === "piece") return pieces[given[0]] ?? "[]";
  return JSON.stringify(requests[name](...given) ?? null);
}

/** All that is stored of a document that cannot be opened, as a file that `restore` takes back. */
export async function storedFile(key) {
  if (key.startsWith(OLD))
    return JSON.stringify(
      Object.fromEntries(keysOfGame(key.slice(OLD.length)).map((one) => [one, readOld(one)])),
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
  if (!list(kind).some((one) => one.text === text)) write(kind, "", "", id, text);
  changes.dispatchEvent(new Event("change"));
}
