// Brings in what the first release left in the browser. A tab of that release may still be open, and needs its
// copy, so that stays until the new one is deleted. Whatever such a tab adds is brought in at the next visit.
import { token } from "./database.js";
import { get, list, put, readsBack, remove, write } from "./documents.js";
import { HEADS, isKeyOf } from "./version1.js";
import { keysIn, quietly } from "./web_storage.js";

const RECORD = /^pyice:(lesson|(?:nsr-sheet|nsr-pools|icon-sheet|icon-clocks)(?=:))/;
// A document of this kind has the hash that an old copy had when it was brought in.
const MARK = "moved";
export const readOld = (key) => quietly(() => localStorage.getItem(key));
export const keysOfGame = (id) => keysIn("pyice:table/").filter((key) => isKeyOf(id, key));

// By an old copy's key, its hash: as last read, and as brought in during this visit, perhaps not yet marked.
const [read, moved] = [new Map(), new Map()];
const hashOf = (old) =>
  [...(readOld(old) ?? "")]
    .reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 2 ** 45, 0)
    .toString(36);
const marksOf = (old) => list(MARK).filter(({ id }) => id === `${MARK}/${old}`);
const hasMoved = (old) => [moved.get(old), ...marksOf(old).map(({ text }) => text)].includes(hashOf(old));

/** The mark is written only once the new copy has been read back whole. */
async function mark(old, hash, record) {
  moved.set(old, hash);
  if (!record || !(await readsBack(record))) return;
  const [known] = marksOf(old);
  write(MARK, known?.key ?? "", known?.revisions[0] ?? "", `${MARK}/${old}`, hash);
}

/** Sheets and the lesson move as they are, as their texts are files that any release reads. */
export function migrateRecords() {
  for (const old of keysIn("pyice:")) {
    const [, kind] = RECORD.exec(old) ?? [];
    if (!kind || hasMoved(old)) continue;
    const hash = hashOf(old);
    const revision = hash + old;
    let record = list(kind).find(({ revisions }) => revisions.includes(revision));
    if (!record) {
      // If both releases have changed it, both versions are kept.
      const known = get(old);
      const key = !known || known.revisions[0].endsWith(old) ? old : token();
      const revisions = [revision, ...(get(key)?.revisions ?? [])];
      const changed = Date.now() + (readOld(`pyice:${kind}-open`) === old ? 1000 : 0);
      record = put({ key, kind, id: key, revisions, changed, text: readOld(old) });
    }
    mark(old, hash, record);
  }
}

/** The ids of the old games that have moves to bring in, the one that was open last. Python replays each. */
export function oldGames() {
  const current = readOld("pyice:table/current");
  const ids = keysIn(HEADS).flatMap((key) => (hasMoved(key) ? [] : [key.slice(HEADS.length)]));
  return ids.sort((a, b) => (a === current) - (b === current));
}

/** Call this as a game is read, since the old tab may play on while it is replayed. */
export const noteRead = (id) => read.set(HEADS + id, hashOf(HEADS + id));

/** An old game is now the document with this key. Returns its tab, screen, subject and draft, if it had them. */
export function migrated(id, key) {
  const place = quietly(() => JSON.parse(readOld("pyice:table/place")));
  mark(HEADS + id, read.get(HEADS + id), get(key));
  return place?.[0] === id && place[1] === readOld(`pyice:table/revision/${id}`) ? place.slice(2, 6) : null;
}

function forget(old, keys) {
  for (const key of keys) localStorage.removeItem(key);
  for (const { key } of marksOf(old)) remove(key);
}

export function deleteOldGame(id) {
  const isLast = keysIn(HEADS).length === 1;
  forget(HEADS + id, [...keysOfGame(id), ...(isLast ? ["pyice:table/current", "pyice:table/place"] : [])]);
}

/** A document has been deleted. Its old copy goes too, unless that has something new. */
export function deleteOldCopy({ key, kind, id }) {
  if (RECORD.test(key) && hasMoved(key)) forget(key, [key, `pyice:${kind}-open`]);
  const isLastCopy = kind === "game" && !list(kind).some((other) => other.id === id);
  if (isLastCopy && readOld(HEADS + id) && hasMoved(HEADS + id)) deleteOldGame(id);
}
