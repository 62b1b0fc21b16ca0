// Keeps names that are written right to left from reordering our sentences. `pyice/codec/direction.py` says how.
const LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}";
const LETTER = `[${LETTERS}]`;
const ANY = new RegExp(LETTER, "u");
const STRETCH = new RegExp(
  `((?:^|: )${LETTER}[^A-Za-z0-9:]*$|“[^“”${LETTERS}]*${LETTER}[^“”]*”` +
    `|${LETTER}(?:(?:[- '"’\u0300-\u036f\u200c\u200d\u2010\u2011]*|\\.)${LETTER})*)`,
  "u",
);
// Somebody's own words, which keep their own direction.
const OWN = "bdi, [dir], textarea, datalist";

const isolated = (...content) => {
  const made = document.createElement("bdi");
  made.dir = "ltr";
  made.append(...content);
  return made;
};

/** Set apart each stretch under `root` that runs right to left. Give `source` if it is at hand as text. */
export function keepInOrder(root, source = root.textContent) {
  if (!ANY.test(source)) return;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (ANY.test(walker.currentNode.data)) texts.push(walker.currentNode);
  for (const text of texts) {
    const own = text.parentElement?.closest(OWN);
    if (own && root.contains(own)) continue;
    const parts = text.data.split(STRETCH);
    // These can hold no element, so they get marks.
    if (text.parentElement?.closest("option, svg")) text.data = parts.join("\u200e");
    // One element round all the parts, as a flex box would space them out.
    else text.replaceWith(isolated(...parts.map((part, at) => (at % 2 ? isolated(part) : part))));
  }
}
