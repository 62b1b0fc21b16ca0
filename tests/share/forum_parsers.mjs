// Reads [format, text] pairs as JSON, and prints the HTML that a real parser makes of each.
import { readFileSync } from "node:fs";
import bbcodeToHtml from "@bbob/html";
import html5 from "@bbob/preset-html5";
import { parse } from "discord-markdown-parser";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Discord's parser gives a tree. Each node becomes an element of its own name. */
function asHtml({ type, content, target, name }) {
  const inside = Array.isArray(content) ? content.map(asHtml).join("") : escaped(content ?? "");
  if (type === "text") return inside;
  if (type === "twemoji") return name;
  if (type === "br" || type === "newline") return "\n";
  return target ? `<a href="${target}">${inside}</a>` : `<${type}>${inside}</${type}>`;
}

const PARSERS = {
  Discord: (text) => parse(text, "extended").map(asHtml).join(""),
  BBCode: (text) => bbcodeToHtml(text, html5()),
};
const texts = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map(([format, text]) => PARSERS[format](text))));
