// Every document, held in memory so that it can be read and written at once, and kept in step with the database.
// What the database refuses stays here, to be played on, downloaded and tried again.
import { allDocuments, deleteDocument, readParts, token, writeDocument } from "./database.js";
import { forgetNote, noteUnsaved, takeNotes } from "./notes.js";

// Enough to know a write that has been noted, and has since been made and built upon.
const REVISIONS_KEPT = 20;
/** By key: `{ key, kind, id, revisions, changed, text }`, with the latest revision first. */
const documents = new Map();
const unsaved = new Map();
const partsById = new Map();
const tabs = new BroadcastChannel("pyice");
let queue = Promise.resolve();
let isLeaving = false;

export let trouble = "";
/** Sends "change" when another tab has changed something, or a write has failed or been mended. */
export const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event("change"));

/** Reads and writes take turns, so that neither puts an older document over a newer. */
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    trouble = error?.name === "QuotaExceededError" ? "full" : "unavailable";
    tell();
  });
  return queue;
}

export const get = (key) => documents.get(key);
/** What the clock said at its last write. Earlier releases' revisions do not end with that. */
export const timeOf = ({ revisions, changed }) => Number(revisions[0].split("@")[1] ?? changed);
export const isUnsaved = (key) => unsaved.has(key);
export const list = (kind) =>
  [...documents.values()].filter((record) => record.kind === kind).sort((a, b) => b.changed - a.changed);

/** `staged` parts wait for their document's next write, and `unsent` ones for the database. */
export function partsOf(id) {
  if (!partsById.has(id)) {
    const isLoaded = ![...documents.values()].some((record) => record.id === id);
    partsById.set(id, {
      texts: new Map(),
      bundles: new Set(),
      staged: new Set(),
      unsent: new Set(),
      isLoaded,
    });
  }
  return partsById.get(id);
}

export function addPart(id, name, text) {
  const { texts, staged } = partsOf(id);
  if (!texts.has(name)) staged.add(name);
  texts.set(name, text);
}

export function dropUnwrittenParts() {
  for (const { texts, staged } of partsById.values()) {
    for (const name of staged) texts.delete(name);
    staged.clear();
  }
}

export async function load(id) {
  const parts = partsOf(id);
  await inTurn(() => readParts(id, parts));
  parts.isLoaded = true;
}

/** Replace the document that is at `revision`. If another tab has moved it on, both are kept. */
export function write(kind, key, revision, id, text) {
  const known = [...documents.values()].find((record) => record.revisions[0] === revision);
  const earlier = known?.revisions.slice(0, unsaved.has(known.key) ? undefined : REVISIONS_KEPT) ?? [];
  const place = known?.key ?? (key && !documents.has(key) ? key : token());
  // It only ever rises, so that the latest is known whatever the clock does.
  const changed = Math.max(Date.now(), (list(kind)[0]?.changed ?? 0) + 1);
  const revisions = [`${token()}@${Date.now()}`, ...earlier];
  const record = put({ key: place, kind, id, revisions, changed, text });
  if (key && place !== key) setTimeout(tell);
  return { ...record, key: key || place };
}

export function put(record) {
  const parts = partsById.get(record.id);
  for (const name of parts?.staged ?? []) parts.unsent.add(name);
  parts?.staged.clear();
  documents.set(record.key, record);
  unsaved.set(record.key, record);
  if (isLeaving || document.hidden) noteAll();
  inTurn(flush);
  return record;
}

export function remove(key) {
  const { id } = documents.get(key) ?? {};
  if (!documents.delete(key)) return;
  unsaved.set(key, { key, id, isDeleted: true });
  if (![...documents.values()].some((record) => record.id === id)) partsById.delete(id);
  inTurn(flush);
}

/** Whether the database gives back, whole, this document or a later revision of it. */
export async function readsBack({ key, id, revisions }) {
  const wanted = [...(partsById.get(id)?.texts ?? [])];
  let isWhole = false;
  await inTurn(async () => {
    const stored = (await allDocuments()).find((record) => record.key === key);
    const parts = { texts: new Map(), bundles: new Set() };
    if (wanted.length) await readParts(id, parts);
    isWhole =
      stored?.revisions.includes(revisions[0]) &&
      wanted.every(([name, text]) => parts.texts.get(name) === text);
  });
  return isWhole;
}

async function flush() {
  // Deletions come first, as they may make room.
  const waiting = [...unsaved.values()].sort((a, b) => Boolean(b.isDeleted) - Boolean(a.isDeleted));
  for (const record of waiting) {
    const { key, id } = record;
    if (await (record.isDeleted ? deleteDocument(record) : writeDocument(record, partsById.get(id)))) {
      if (unsaved.get(key) !== record) continue;
      unsaved.delete(key);
      forgetNote(key);
    } else {
      const ours = documents.get(key);
      // Gone from its old key at once, or a write before the refresh would make yet another copy.
      documents.delete(key);
      unsaved.delete(key);
      forgetNote(key);
      if (ours) put({ ...ours, key: token() });
      await refresh();
    }
  }
  if (waiting.length) tabs.postMessage("");
  if (trouble && waiting.length) {
    trouble = "";
    tell();
  }
}

async function refresh() {
  const stored = new Map((await allDocuments()).map((record) => [record.key, record]));
  const keys = [...new Set([...documents.keys(), ...stored.keys()])];
  const stateOf = (record) => record && record.kind + record.revisions[0];
  const differing = keys.filter((key) => stateOf(stored.get(key)) !== stateOf(documents.get(key)));
  for (const id of new Set(differing.map((key) => stored.get(key)?.id)))
    if (partsById.get(id)?.isLoaded) await readParts(id, partsById.get(id));
  const followed = differing.filter((key) => !unsaved.has(key));
  for (const key of followed) stored.has(key) ? documents.set(key, stored.get(key)) : documents.delete(key);
  if (followed.length) tell();
}

/** A write takes a moment that a closing page may not get, so until then it is noted where writing is instant. */
function noteAll() {
  return [...unsaved.values()].every((record) => {
    const parts = partsById.get(record.id);
    const unsent = [...(parts?.unsent ?? [])].map((name) => [name, parts.texts.get(name)]);
    return record.isDeleted || noteUnsaved(record, unsent);
  });
}

export async function start() {
  await inTurn(refresh);
  for (const { record, unsent } of takeNotes()) {
    if (documents.get(record.key)?.revisions.includes(record.revisions[0])) {
      forgetNote(record.key);
      continue;
    }
    for (const part of unsent) addPart(record.id, ...part);
    put(unsaved.has(record.key) ? { ...record, key: token() } : record);
  }
  tabs.onmessage = () => inTurn(refresh);
  addEventListener("visibilitychange", () => (document.hidden ? noteAll() : inTurn(refresh)));
  addEventListener("beforeunload", (event) => trouble || noteAll() || event.preventDefault());
  for (const type of ["pagehide", "pageshow"])
    addEventListener(type, () => {
      isLeaving = type === "pagehide";
      isLeaving ? noteAll() : inTurn(refresh);
    });
}
