// A long file for Python, which must take it a little at a time.

const PIECE_LENGTH = 20_000;
// MicroPython takes a string of 1 MB at most, and each of these characters may be three bytes.
export const LONGEST = 300_000;

/** Why a file cannot be read. An error that the browser threw speaks of our code, so it is not shown. */
export const faultOf = (error) => (error.name === "Error" ? error.message : "It is damaged.");

/** The file's JSON with each of its `lists` left out, as `{ pieces, length }`, and the JSON of those pieces. */
export function outline(file, lists) {
  const pieces = [];
  const rest = { ...file };
  for (const name of lists.filter((list) => Array.isArray(file[list]))) {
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
  if (text.length > LONGEST)
    throw new Error("It is of some other sort: one part of it is longer than any save has.");
  return { text, pieces };
}
