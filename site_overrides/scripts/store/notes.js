// Writes that the database had yet to take when a page was left. They wait in localStorage for the next visit.
import { keysIn, quietly } from "./web_storage.js";

const PREFIX = "pyice:unsaved/";
// For each document's key, where its notes are. Two tabs may each have one.
const noted = new Map();

export function noteUnsaved(record, unsent) {
  const place = PREFIX + record.revisions[0];
  return quietly(() => {
    localStorage.setItem(place, JSON.stringify({ record, unsent }));
    forgetNote(record.key, place);
    return noted.set(record.key, [place]);
  });
}

export function forgetNote(key, but) {
  for (const place of noted.get(key) ?? []) if (place !== but) quietly(() => localStorage.removeItem(place));
  noted.delete(key);
}

export function takeNotes() {
  return keysIn(PREFIX).flatMap((place) => {
    const note = quietly(() => JSON.parse(localStorage.getItem(place)));
    if (!note?.record) return [];
    noted.set(note.record.key, [...(noted.get(note.record.key) ?? []), place]);
    return [note];
  });
}
