// The signs that a section answers a question, and what each is worth.
import { ICE, partOf } from "./parts.js";
import { spaced, tellingIn } from "./words.js";

/** Chosen on the tuning questions alone. After a change, run `benchmarks/search.py`. */
const WEIGHTS = {
  words: 7.3,
  wordsOften: 1.8,
  inOneSentence: 2.0,
  likeALink: 2.8,
  inPhrasings: 2.7,
  likeAPhrasing: 2.4,
  samePairs: 5.2,
  givesNumber: 2.5,
  givesMeaning: 7.8,
  boost: 1.4,
  chapter: 2.0,
  ruling: 1.3,
  otherGame: -3.7,
  notThePartAsked: -9.4,
};

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const most = (some, size) => Math.max(...some.map(size));
const CHAPTER = /^ice\/(?!rulings|glossary|strategy|quick-reference|character-sheet)\w/;

/** For one question, a function that gives each section's signs. Most are from 0 to 1. */
export function signsFor({ terms: asked, ideas, meant, wantsMeaning, wantsNumber }, part, rarityOf) {
  const whole = sum(ideas.map(({ rarity }) => rarity));
  /** How much of the question is found, a rare word counting for more. */
  const share = (found) => sum(ideas.map((idea) => idea.rarity * found(idea))) / whole;
  const shareIn = (text) => share((idea) => idea.within(text));
  /** How nearly a heading or a phrasing and the question say the same, with nothing left over in either. */
  const likeness = (title) => {
    const words = tellingIn(title);
    const used = sum(words.filter((term) => meant.has(term)).map(rarityOf));
    return used && (shareIn(title) * used) / sum(words.map(rarityOf));
  };
  // Small words count here: "when do I" and "how do I" ask different things.
  const pairs = asked.slice(1).map((term, i) => spaced([asked[i], term]));
  const pairsIn = (text) => pairs.filter((pair) => text.includes(pair)).length / (pairs.length + 1);

  return (section) => {
    const { id, address, terms, sentences } = section;
    const phrasings = [terms.title, ...section.phrasingTerms];
    const inSentences = sentences.map((sentence) => shareIn(terms.title + sentence.terms));
    const here = partOf(address);
    return {
      words: share(({ scores }) => scores.has(id)),
      wordsOften: share(({ scores }) => scores.get(id) ?? 0),
      inOneSentence: Math.max(...inSentences),
      likeALink: Math.max(0, ...section.nameTerms.map(likeness)),
      inPhrasings: shareIn(terms.title + section.phrasings),
      likeAPhrasing: most(phrasings, likeness),
      samePairs: most(phrasings, pairsIn),
      givesNumber:
        wantsNumber && most(sentences, (sentence, i) => /\d| few /.test(sentence.terms) * inSentences[i]),
      givesMeaning:
        wantsMeaning &&
        (address.includes("glossary/")
          ? likeness(terms.title)
          : [...meant].some((term) => section.main.includes(` ${term} means `))),
      boost: Math.log(section.boost),
      chapter: CHAPTER.test(address),
      ruling: section.ruling,
      otherGame: here.kind === "other" && here !== part,
      notThePartAsked: part !== ICE && here !== part,
    };
  };
}

export const scoreOf = (signs) => sum(Object.entries(signs).map(([sign, size]) => size * WEIGHTS[sign]));
