// Indexes the sections, and ranks them for a question.
import MiniSearch from "minisearch";
import { excerptOf } from "./excerpt.js";
import { PYTHON, partAsked, partOf } from "./parts.js";
import { questionReader } from "./question.js";
import { scoreOf, signsFor } from "./signs.js";
import { spaced, tellingIn, termOf, termsOf, wordsOf } from "./words.js";

const MOST_RESULTS = 10;
const GAME_NAMES = spaced(termsOf("Icy NSR ICON Python"));
const FIELDS = ["main", "asides", "phrasings"];
const BM25 = { combineWith: "AND", boost: { asides: 0.4 }, bm25: { k: 1.2, b: 0.5, d: 0 } };

const sentencesOf = (passage) => passage.replace(/([.?!]”?) (?=[\p{Lu}“])/gu, "$1\n").split("\n");

/** A section with its text as terms. Each of its words is added to `counts`. */
function analysed(section, id, counts) {
  const read = (text) => {
    const words = wordsOf(text).map(({ word }) => word);
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return spaced(words.map(termOf));
  };
  const [sentences, asides] = [section.passages, section.asides].map((passages) =>
    passages.flatMap((passage) =>
      sentencesOf(passage).map((text, place) => ({ text, place, terms: read(text) })),
    ),
  );
  const joined = (some) => some.map(({ terms }) => terms).join("");
  const nameTerms = section.names.map(read);
  const phrasingTerms = section.phrasings.map(read);
  const terms = {
    title: read(section.title),
    page: spaced(termsOf(section.page)),
    names: nameTerms.join(""),
  };
  return {
    ...section,
    id,
    terms,
    nameTerms,
    phrasingTerms,
    sentences: sentences.length ? sentences : asides,
    main: terms.title + terms.page + terms.names + joined(sentences),
    asides: joined(asides),
    phrasings: phrasingTerms.join(""),
  };
}

function trailOf({ address, page, title, ruling }) {
  const { name } = partOf(address);
  const place = ruling ? "Our ruling" : page;
  return [name, title].includes(place) ? name : `${name} › ${place}`;
}

/** Index the sections that the build wrote, and return `find(question, the address that it is asked from)`. */
export async function createSearch(written) {
  const counts = new Map();
  const index = new MiniSearch({ fields: FIELDS, tokenize: tellingIn });
  const sections = [];
  for (const [id, section] of written.entries()) {
    sections.push(analysed(section, id, counts));
    index.add(sections[id]);
    // Pause now and then, so that typing is not held up.
    if (id % 40 === 39) await new Promise((resolve) => setTimeout(resolve));
  }
  const readQuestion = questionReader(counts);

  const rarityAt = (count) => Math.log(1 + sections.length / (count + 3));
  const rarities = new Map();
  function rarityOf(term) {
    if (!rarities.has(term)) rarities.set(term, rarityAt(index.search(term).length));
    return rarities.get(term);
  }

  /** One idea of a question, with the sections that have it. */
  function lookUp(meanings) {
    const scores = new Map();
    for (const { terms, weight } of meanings) {
      const found = index
        .search(terms, BM25)
        .filter(({ id }) => FIELDS.some((field) => sections[id][field].includes(terms)));
      // Scaled to the best, or a word that we seldom use would always beat our own word for the thing.
      for (const { id, score } of found)
        scores.set(id, Math.max(scores.get(id) ?? 0, (weight * score) / found[0].score));
    }
    const within = (text) => meanings.find(({ terms }) => text.includes(terms))?.weight ?? 0;
    return { meanings, scores, within, rarity: meanings[0].weight * rarityAt(scores.size) };
  }

  return function find(words, from = "") {
    const read = readQuestion(words);
    const part = partAsked(read.terms, from);
    // A game's name says where to look, and not what for.
    const unnamed = read.ideas.filter(([{ terms }]) => !GAME_NAMES.includes(terms));
    const ideas = (unnamed.length ? unnamed : read.ideas).map(lookUp).filter(({ scores }) => scores.size);
    const meant = new Set(ideas.flatMap(({ meanings }) => meanings.flatMap(({ terms }) => tellingIn(terms))));
    const question = { ...read, ideas, meant };
    const signsOf = signsFor(question, part, rarityOf);
    const ranked = sections
      // A box with no ruling of its own to lead to only helps to find the section that holds it.
      .filter(({ address, rule }) => !rule || rule !== address)
      .filter(({ id }) => ideas.some(({ scores }) => scores.has(id)))
      .map((section) => ({ section, score: scoreOf(signsOf(section)) }))
      .sort((a, b) => b.score - a.score);
    const best = new Map();
    for (const { section } of ranked) if (!best.has(section.address)) best.set(section.address, section);
    const isLast = ({ address }) => part !== PYTHON && partOf(address) === PYTHON;
    return [...best.values()]
      .slice(0, MOST_RESULTS)
      .sort((a, b) => isLast(a) - isLast(b))
      .map((section, place) => ({
        address: section.address,
        title: section.title,
        trail: trailOf(section),
        excerpt: excerptOf(section, question, place === 0),
      }));
  };
}
