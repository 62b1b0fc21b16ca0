// Brings in what the first release left in the browser. Each old copy stays until the new one has been read back.
import { token } from "./database.js";
import { get, put, readsBack } from "./documents.js";
import { HEADS, isKeyOf } from "./version1.js";
import { keysIn, quietly } from "./web_storage.js";

const RECORD = /^pyice:(lesson|(?:nsr-sheet|nsr-pools|icon-sheet|icon-clocks)(?=:))/;
export const readOld = (key) => quietly(() => localStorage.getItem(key));
export const keysOfGame = (id) => keysIn("pyice:table/").filter((key) => isKeyOf(id, key));

/** Sheets and the lesson move as they are, as their texts are files that any release reads. */
export function migrateRecords() {
  for (const old of keysIn("pyice:")) {
    const [, kind] = RECORD.exec(old) ?? [];
    if (!kind) continue;
    const text = readOld(old);
    const revision =
      [...text].reduce((sum, one) => (sum * 31 + one.codePointAt(0)) % 2 ** 45, 0).toString(36) + old;
    const known = get(old);
    // A tab of the old release may have written it again since it moved.
    const key = known && !known.revisions.includes(revision) ? token() : old;
    const changed = Date.now() + (readOld(`pyice:${kind}-open`) === old ? 1000 : 0);
    if (!get(key)) put({ key, kind, id: key, revisions: [revision], changed, text });
    readsBack({ key, revisions: [revision] }).then((isWhole) => {
      if (isWhole && readOld(old) === text)
        for (const one of [old, `pyice:${kind}-open`]) localStorage.removeItem(one);
    });
  }
}

// Those that have moved in this visit, and are being read back or wait for room.
const moved = new Set();

/** The ids of the old games, the one that was open last. Python replays each, as a file. */
export function oldGames() {
  const current = readOld("pyice:table/current");
  const ids = keysIn(HEADS).map((key) => key.slice(HEADS.length));
  return ids.filter((id) => !moved.has(id)).sort((a, b) => (a === current) - (b === current));
}

export function deleteOldGame(id) {
  for (const key of keysOfGame(id)) localStorage.removeItem(key);
  if (keysIn(HEADS).length) return;
  for (const key of ["pyice:table/current", "pyice:table/place"]) localStorage.removeItem(key);
}

/** An old game is now the document with this key. Returns its tab, screen, subject and draft, if it had them. */
export function migrated(id, key) {
  const place = quietly(() => JSON.parse(readOld("pyice:table/place")));
  const head = readOld(HEADS + id);
  moved.add(id);
  if (get(key))
    readsBack(get(key)).then((isWhole) => isWhole && readOld(HEADS + id) === head && deleteOldGame(id));
  return place?.[0] === id && place[1] === readOld(`pyice:table/revision/${id}`) ? place.slice(2, 6) : null;
}
