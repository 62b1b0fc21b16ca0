// What a patch relies on is checked at each build, so that an upgrade cannot quietly undo or break it.
import { createHash } from "node:crypto";

export class StalePatch extends Error {
  constructor(patch, what) {
    super(`The patch in scripts/patches/${patch} needs another look: ${what}.`);
  }
}

/** What to tell whoever builds the site, of each patch that `optional` has left out. */
export const leftOut = [];

/** For a patch that is only for speed: what `apply` gives, or undefined if the patch is stale. */
export async function optional(apply) {
  try {
    return await apply();
  } catch (error) {
    if (!(error instanceof StalePatch)) throw error;
    leftOut.push(`${error.message} It is only for speed, so the site is built with what is published.`);
  }
}

export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** `text` is that of the file `name`. It must have `wanted`, a string or a global pattern, exactly once. */
export function expectOnce(patch, name, text, wanted) {
  const count =
    typeof wanted === "string" ? text.split(wanted).length - 1 : (text.match(wanted) ?? []).length;
  if (count !== 1) throw new StalePatch(patch, `${name} has ${wanted} ${count} times, not once`);
}

export function replaceOnce(patch, name, text, old, replacement) {
  expectOnce(patch, name, text, old);
  return text.replace(old, () => replacement);
}

/** For a file that is replaced, or relied on, as a whole. */
export function expectDigest(patch, name, content, wanted) {
  const found = digest(content);
  if (found !== wanted) throw new StalePatch(patch, `${name} has the digest ${found}, not ${wanted}`);
}
