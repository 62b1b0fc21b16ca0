// Runs the site's search in Node. It reads an index and questions on standard input, and prints the results.
import { readFileSync } from "node:fs";
import { createSearch } from "../../../site_overrides/scripts/search/ranking.js";

const { index, questions } = JSON.parse(readFileSync(0, "utf8"));
const find = await createSearch(index);
console.log(JSON.stringify(questions.map(([words, from]) => find(words, from))));
