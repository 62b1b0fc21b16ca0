// Chooses the sentences of a section that answer, and marks the words that matched.
import { tellingIn, termOf, wordsOf } from "./words.js";

// In characters. The first result has room to answer in full.
const FIRST_LENGTH = 340;
const OTHER_LENGTH = 90;
const LONGEST = 520;

const opensRuling = ({ text }) => text.startsWith("Our ruling:");
// Such a sentence leads in to an example or a widget, which a result cannot show.
const leadsIn = ({ text }) => /^(Suppose|Here is|Here are|Now try)\b/.test(text);

function bestSentence({ sentences, ruling, terms: { title, page } }, { ideas, meant }) {
  if (ruling || ideas.every((idea) => idea.within(page) && idea.within(title))) return 0;
  const heading = tellingIn(title);
  const isAsked = heading.filter((term) => meant.has(term)).length >= heading.length * 0.7;
  // What the heading has said, the answer need not repeat. If that is the whole question, it comes first.
  const needs = ideas.map((idea) => idea.rarity * (idea.within(title) ? (isAsked ? 0 : 0.5) : 1));
  // A box is a special case, and the text is the rule: all that is wanted, if she asks only for the heading.
  const boxWeight = ideas.every((idea) => idea.within(title)) ? 0 : 0.6;
  const scores = sentences.map(({ terms, place }, at) => {
    if (leadsIn(sentences[at])) return 0;
    const worth = ideas.reduce((sum, idea, i) => sum + needs[i] * idea.within(terms), 0);
    return (opensRuling(sentences[at - place]) ? worth * boxWeight : worth) + (at ? 0 : 0.8);
  });
  return scores.indexOf(Math.max(...scores));
}

function textAround(sentences, best, length) {
  const between = (start, end) =>
    sentences
      .slice(start, end + 1)
      .map(({ text, place }, i) => (i ? (place ? " " : "\n") : "") + text)
      .join("");
  const paragraph = best - sentences[best].place;
  // Begin where the section or the paragraph does, if the answer is still in view from there.
  const start = opensRuling(sentences[paragraph])
    ? paragraph
    : ([0, paragraph].find((at) => between(at, best).length <= length) ?? best);
  const goesOn = (end) =>
    /[?:]$|^Our ruling\.$/.test(sentences[end].text) ||
    (between(start, end + 1).length <= length && !opensRuling(sentences[end + 1]));
  let end = best;
  while (end + 1 < sentences.length && goesOn(end)) end++;
  const text = between(start, end);
  return text.length > LONGEST ? `${text.slice(0, text.lastIndexOf(" ", LONGEST))}…` : text;
}

/** Pieces of plain text, each `{ text, matches }`. */
export function excerptOf(section, question, isFirst) {
  const best = bestSentence(section, question);
  const text = textAround(section.sentences, best, isFirst ? FIRST_LENGTH : OTHER_LENGTH);
  const pieces = [];
  let done = 0;
  for (const { word, start, end } of wordsOf(text)) {
    if (!question.meant.has(termOf(word))) continue;
    pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, end), matches: true });
    done = end;
  }
  return [...pieces, { text: text.slice(done) }];
}
