// Reads a question: mends its slips, and works out what each of its words may mean.
import MiniSearch from "minisearch";
import { FORMS, STOP_WORDS, SYNONYMS } from "./vocabulary.js";
import { spaced, termOf, termsOf, wordsOf } from "./words.js";

const MOST_WORDS = 24;
const SYNONYM = 0.8;
const GUESS = 0.7;

const synonyms = new Map();
for (const [given, meant] of SYNONYMS) {
  const key = termsOf(given).join(" ");
  synonyms.set(key, [...(synonyms.get(key) ?? []), ...meant.map(termsOf)]);
}

/** `counts` says how often the pages use each word. */
export function questionReader(counts) {
  const listed = [...STOP_WORDS, ...FORMS.keys(), ...SYNONYMS.flatMap(([given]) => given.split(" "))];
  const words = new Set([...counts.keys(), ...listed]);
  const known = new Set([...words].map(termOf));
  const spelling = new MiniSearch({ fields: ["id"] });
  spelling.addAll([...words].map((id) => ({ id })));
  const commonest = (found) => found.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0];
  const near = (word, options) => spelling.search(word, options).map(({ id }) => id);

  function mended(word, isLast) {
    if (known.has(termOf(word)) || /\d/.test(word)) return [word];
    const places = [...Array(word.length - 1).keys()];
    // Two letters the wrong way round are one slip of the thumb, though an edit distance of two.
    const swapped = places.map((i) => word.slice(0, i) + word[i + 1] + word[i] + word.slice(i + 2));
    const guess =
      commonest(swapped.filter((swap) => words.has(swap))) ??
      (isLast ? commonest(near(word, { prefix: true })) : undefined) ??
      (word.length > 3 ? commonest(near(word, { fuzzy: 1 })) : undefined);
    if (guess) return [guess];
    const halves = places.map((i) => [word.slice(0, i + 1), word.slice(i + 1)]);
    const apart = halves.find((both) => both.every((half) => counts.get(half) > 9));
    return apart ?? [(word.length > 6 && commonest(near(word, { fuzzy: 2 }))) || word];
  }

  /** The question's terms, and its ideas: each a word or a listed phrase, with the terms that it may mean. */
  return (question) => {
    const typed = wordsOf(question).slice(0, MOST_WORDS);
    const read = typed.flatMap(({ word }, i) =>
      mended(word, i === typed.length - 1).map((spelling) => ({
        term: termOf(spelling),
        trust: spelling === word ? 1 : GUESS,
      })),
    );
    const terms = read.map(({ term }) => term);
    const ideas = new Map();
    for (let at = 0, length; at < terms.length; at += length) {
      length =
        [3, 2].find((n) => at + n <= terms.length && synonyms.has(terms.slice(at, at + n).join(" "))) ?? 1;
      const own = terms.slice(at, at + length);
      if (own.every((term) => STOP_WORDS.has(term))) continue;
      const { trust } = read[at];
      const others = (synonyms.get(own.join(" ")) ?? []).map((synonym) => ({
        terms: spaced(synonym),
        weight: trust * SYNONYM,
      }));
      ideas.set(own.join(" "), [{ terms: spaced(own), weight: trust }, ...others]);
    }
    const said = terms.join(" ");
    return {
      terms,
      ideas: [...ideas.values()],
      wantsMeaning: /^(whats|what (is|are|an?|the)) |\b(mean|meaning|define|definition)\b/.test(said),
      wantsNumber: /\bhow (many|much|long)\b/.test(said),
    };
  };
}
