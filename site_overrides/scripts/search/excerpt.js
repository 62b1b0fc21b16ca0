// Chooses the sentences of a section that answer, and marks the words that matched.
import { termOf, wordsOf } from "./words.js";

const FIRST_LENGTH = 260;
const OTHER_LENGTH = 70;
const LONGEST = 480;

/** Pieces of plain text, each `{ text, matches }`. The first result has room to answer in full. */
export function excerptOf({ sentences, terms: { title } }, { ideas, meant }, isFirst) {
  // What the heading has said already, the answer need not repeat.
  const worth = ({ terms }) =>
    ideas.reduce((sum, idea) => sum + idea.rarity * idea.within(terms) * (idea.within(title) ? 0.15 : 1), 0);
  const scores = sentences.map((one, i) => worth(one) + (i ? 0 : 0.6));
  const best = scores.indexOf(Math.max(...scores));
  const length = isFirst ? FIRST_LENGTH : OTHER_LENGTH;
  const between = (start, end) => sentences.slice(start, end + 1).map(({ text }) => text).join(" ");
  // Begin where the section or the paragraph does, if the answer is still in view from there.
  const start = [0, best - sentences[best].place].find((i) => between(i, best).length <= length) ?? best;
  let end = best;
  while (end + 1 < sentences.length && (between(start, end).length < length * 0.75 || /[?:]$/.test(sentences[end].text))) end++;
  const chosen = sentences.slice(start, end + 1).map(({ text, place }, i) => (i ? (place ? " " : "\n") : "") + text).join("");
  const text = chosen.length > LONGEST ? `${chosen.slice(0, chosen.lastIndexOf(" ", LONGEST))}…` : chosen;

  const pieces = [];
  let done = 0;
  for (const word of wordsOf(text).filter((one) => meant.has(termOf(one.word)))) {
    pieces.push({ text: text.slice(done, word.start) }, { text: text.slice(word.start, word.end), matches: true });
    done = word.end;
  }
  return [...pieces, { text: text.slice(done) }];
}
