// Documents and their parts in IndexedDB. A document is written with its new parts, all or none.
import { openDB } from "idb";

// Parts are stored many to a record, as lines of UTF-8, or a long game would take thousands of requests.
const BUNDLE_LENGTH = 200_000;
let opening;

function forget() {
  opening?.then((lost) => lost.close()).catch(() => {});
  opening = undefined;
}

function database() {
  opening ??= openDB("pyice", 1, {
    upgrade(made) {
      made.createObjectStore("documents", { keyPath: "key" }).createIndex("id", "id");
      made.createObjectStore("parts");
    },
    // Another tab wants to upgrade or clear it, and cannot while this one holds it open.
    blocking: forget,
  });
  return opening;
}

/** Safari drops the connection of a page that has been in the background, and may send no event to say so. */
async function connected(work) {
  try {
    return await work(await database());
  } catch (error) {
    if (error?.name === "QuotaExceededError") throw error;
    forget();
    return work(await database());
  }
}

export const token = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
const bundlesOf = (id) => IDBKeyRange.bound([id], [id, []]);

export const allDocuments = () => connected((open) => open.getAll("documents"));

/** Add to `parts.texts` whatever it lacks, a few bundles at a time so that the page stays alive. */
export async function readParts(id, parts) {
  const keys = await connected((open) => open.getAllKeys("parts", bundlesOf(id)));
  const wanted = keys.filter(([, name]) => !parts.bundles.has(name));
  const step = Math.max(4, wanted.length >> 4);
  for (let at = 0; at < wanted.length; at += step) {
    const batch = wanted.slice(at, at + step);
    const read = ({ store }) => Promise.all(batch.map((key) => store.get(key)));
    for (const bytes of await connected((open) => read(open.transaction("parts"))))
      for (const line of new TextDecoder().decode(bytes).split("\n")) {
        const space = line.indexOf(" ");
        parts.texts.set(line.slice(0, space), line.slice(space + 1));
      }
    for (const [, name] of batch) parts.bundles.add(name);
  }
}

/** Returns false, and writes nothing, if another tab has written a revision that this one does not follow. */
export async function writeDocument(record, parts) {
  return transact(async (documents, bundles) => {
    const stored = await documents.get(record.key);
    if (stored && !record.revisions.includes(stored.revisions[0]))
      return stored.revisions.includes(record.revisions[0]);
    // If the last copy has been deleted, so have the parts.
    const isAlone = !stored && !(await documents.index("id").count(record.id));
    const names = [...((isAlone ? parts?.texts.keys() : parts?.unsent) ?? [])];
    for (let at = 0; at < names.length; ) {
      const lines = [];
      for (let length = 0; at < names.length && length < BUNDLE_LENGTH; at++) {
        lines.push(`${names[at]} ${parts.texts.get(names[at])}`);
        length += lines.at(-1).length;
      }
      const name = token();
      await bundles.put(new TextEncoder().encode(lines.join("\n")), [record.id, name]);
      parts.bundles.add(name);
    }
    await documents.put(record);
    documents.transaction.addEventListener("complete", () => {
      for (const name of names) parts.unsent.delete(name);
    });
    return true;
  });
}

export function deleteDocument({ key, id }) {
  return transact(async (documents, bundles) => {
    await documents.delete(key);
    if (!(await documents.index("id").count(id))) await bundles.delete(bundlesOf(id));
    return true;
  });
}

function transact(work) {
  return connected(async (open) => {
    const transaction = open.transaction(["documents", "parts"], "readwrite");
    const working = work(transaction.objectStore("documents"), transaction.objectStore("parts"));
    // An error that is thrown, not reported by a request, would leave the earlier requests standing.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, transaction.done]))[0];
  });
}
