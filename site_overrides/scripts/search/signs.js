// The signs that a section answers a question, and what each is worth.
import { ICE, partOf } from "./parts.js";
import { isTelling, tellingIn } from "./words.js";

/** Chosen on the tuning questions alone. After a change, run `benchmarks/search.py`. */
const WEIGHTS = {
  words: 4.3,
  wordsOften: 1.8,
  inOneSentence: 1.0,
  inOpening: 1.4,
  inLinksToIt: 2.1,
  inPageTitle: 3.1,
  likeHeading: 3.9,
  likeALink: 2.4,
  sameQuestionWord: 1.4,
  givesNumber: 2.5,
  givesMeaning: 3.4,
  length: 0.4,
  boost: 2.2,
  chapter: 0.6,
  introduction: -0.9,
  briefIntroduction: -1.5,
  ruling: -0.5,
  aid: -1.2,
  otherGame: -3.7,
  notThePartAsked: -8.4,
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
  /** How nearly a heading and the question say the same, with nothing left over in either. */
  const likeness = (title) => {
    const words = tellingIn(title);
    const used = sum(words.filter((term) => meant.has(term)).map(rarityOf));
    return used && (shareIn(title) * used) / sum(words.map(rarityOf));
  };

  return (section) => {
    const { id, address, terms, sentences, notes } = section;
    const withNotes = [section, ...notes];
    const inSentences = sentences.map((one) => shareIn(terms.title + one.terms));
    const here = partOf(address);
    return {
      words: share(({ scores }) => scores.has(id)),
      wordsOften: share(({ scores }) => scores.get(id) ?? 0),
      inOneSentence: Math.max(...inSentences),
      inOpening: most(withNotes, (one) => shareIn(one.terms.title + one.sentences[0].terms)),
      inLinksToIt: shareIn(terms.title + terms.names),
      inPageTitle: shareIn(terms.page),
      likeHeading: most(withNotes, (one) => likeness(one.terms.title)),
      likeALink: Math.max(0, ...section.nameTerms.map(likeness)),
      sameQuestionWord: !isTelling(asked[0]) && terms.title.includes(` ${asked[0]} `),
      givesNumber: wantsNumber && most(sentences, (one, i) => /\d| few /.test(one.terms) * inSentences[i]),
      givesMeaning:
        wantsMeaning &&
        (address.includes("glossary/")
          ? likeness(terms.title)
          : [...meant].some((term) => section.main.includes(` ${term} means `))),
      length: Math.log(sentences.length),
      boost: Math.log(section.boost),
      chapter: CHAPTER.test(address),
      introduction: !address.includes("#"),
      briefIntroduction: !address.includes("#") && sentences.length < 5,
      ruling: section.ruling,
      aid: here.kind === "aid",
      otherGame: here.kind === "other" && here !== part,
      notThePartAsked: part !== ICE && here !== part,
    };
  };
}

export const scoreOf = (signs) => sum(Object.entries(signs).map(([sign, size]) => size * WEIGHTS[sign]));
