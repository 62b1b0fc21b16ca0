// The file that a referee has chosen for a game, in browsers that let a page go on writing to one.
import { openDB } from "idb";

/** By the key of a game's document: `{ handle, written }`. Only IndexedDB can hold a handle. */
async function choices(method, ...given) {
  const database = await openDB("pyice-files", 1, { upgrade: (made) => made.createObjectStore("files") });
  return database[method]("files", ...given).finally(() => database.close());
}

export const chosen = (key) => choices("get", key);
export const forget = (key) => choices("delete", key);

/** Returns false, and writes nothing, if the file is not as it was `written`: it may hold a later game. */
export async function write(key, { handle, written }, file) {
  if (written && (await handle.getFile()).lastModified !== written) return false;
  await file.stream().pipeTo(await handle.createWritable());
  await choices("put", { handle, written: (await handle.getFile()).lastModified }, key);
  return true;
}
