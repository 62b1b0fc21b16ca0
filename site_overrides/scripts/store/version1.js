// How the first release kept a game: a head and pages of its log, under keys of localStorage. Its "Download what
// is stored" wrote the same keys to a file. `read` gives the text of a key.

export const HEADS = "pyice:table/game/";
export const isKeyOf = (id, key) =>
  key === HEADS + id || key === `pyice:table/revision/${id}` || key.startsWith(`pyice:table/log/${id}/`);

function parsed(text, what) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    throw new Error(`${what} is damaged, or has been cleared from the browser’s storage.`);
  }
}

const file = (id, log, undone, held) => ({ format: "pyice-table", version: 1, id, log, undone, held });

/** The game as a save file has it, but for the cast. */
export function gameFile(read, id) {
  const { pages, open_page, done, held } = parsed(read(HEADS + id), "This game");
  const moves = [];
  for (let page = 0; page < pages; page++)
    moves.push(...parsed(read(`pyice:table/log/${id}/${page}`), `Part ${page + 1} of this game’s log`)[0]);
  moves.push(...open_page);
  return file(id, moves.slice(0, done), moves.slice(done), held);
}

const OPTIONS = ["ice_is_spent", "stone_ignores_ice", "lone_ice_speaks", "rounds_follow_on"];

/** A new game with the living cast, from the head alone: for when the log is lost. */
export function castFile(read, id, newId) {
  const [name, bits, cast] = parsed(read(HEADS + id), "This game").game;
  const joins = cast
    .filter((member) => !member[8])
    .map(([, name, role, dice, history]) => {
      if (role === "mook") return { do: "mook", name, characteristics: dice };
      const [words, counts, ice, black] = dice;
      const sack = [...words.map((word, at) => [word, counts[at]]), ["ice", ice], ["black", black]];
      return { do: "join", name, role, sack, history };
    });
  const options = OPTIONS.filter((_, at) => (bits >> at) & 1);
  return file(newId, [{ do: "name", name }, { do: "options", options }, ...joins], [], []);
}
