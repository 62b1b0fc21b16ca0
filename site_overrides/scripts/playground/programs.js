// The reader's own programs, as documents. Stored format: `pyice-program`, version 1, with the `code`.
import { quietly } from "../store/web_storage.js";

const KIND = "program";
const OLD = "pyice:playground";
let store;

export const ready = import("../store/store.js").then(async (opened) => {
  await opened.ready;
  store = opened;
  // The first release kept one program, until its tab closed.
  const old = quietly(() => sessionStorage.getItem(OLD));
  if (old && !programs().some(({ code }) => code === old)) {
    const kept = keep(undefined, old);
    store.readsBack(kept).then((isWhole) => isWhole && sessionStorage.removeItem(OLD));
  }
});

/** In the order in which they were begun. */
export function programs() {
  const records = store?.list(KIND).sort((a, b) => a.id - b.id) ?? [];
  return records.map((record) => ({
    ...record,
    code: JSON.parse(record.text).code,
    when: store.when(record),
  }));
}

/** Store a program's new code, or begin one. A program that is emptied is gone. */
export function keep(program, code) {
  const { key = "", revisions = [""], id = String(Date.now()) } = program ?? {};
  const stored = programs().find((other) => other.revisions[0] === revisions[0]);
  if (!code) return stored && store.remove(stored.key);
  const text = JSON.stringify({ format: "pyice-program", version: 1, code });
  return store.write(
    KIND,
    stored?.key ?? (programs().some((other) => other.key === key) ? "" : key),
    revisions[0],
    id,
    text,
  );
}
