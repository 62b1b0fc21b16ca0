// A long file for Python, which must take it a little at a time.

const PIECE_LENGTH = 20_000;
// MicroPython cannot take a much longer string. Nothing that we write comes near it.
export const LONGEST = 400_000;

/** The file's JSON with each of its `lists` left out, as `{ pieces, length }`, and the JSON of those pieces. */
export function outline(file, lists) {
  const pieces = [];
  const rest = { ...file };
  for (const name of lists.filter((one) => Array.isArray(file[one]))) {
    const entries = file[name];
    rest[name] = { pieces: [], length: entries.length };
    for (let at = 0; at < entries.length; ) {
      const texts = [];
      for (let length = 0; at < entries.length && length < PIECE_LENGTH; at++) {
        texts.push(JSON.stringify(entries[at]));
        length += texts.at(-1).length;
      }
      rest[name].pieces.push(pieces.push(`[${texts}]`) - 1);
    }
  }
  const text = JSON.stringify(rest);
  if ([text, ...pieces].some((one) => one.length > LONGEST))
    throw new Error("It is of some other sort: one part of it is longer than any save has.");
  return { text, pieces };
}
