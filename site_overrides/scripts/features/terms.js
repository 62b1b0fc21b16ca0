// A finger cannot hover, so a tap on a glossary term shows its meaning in place.
import { element } from "../site.js";

let tip;

function close() {
  tip?.remove();
  tip = null;
}

function open(term) {
  const link = element("a", { href: term.href }, "Glossary");
  tip = element("span", { className: "term-tip", role: "status" }, `${term.title} `, link);
  term.after(tip);
  // Measured, because positioning the text itself makes Material think that the title has scrolled away.
  const text = term.closest(".md-typeset").getBoundingClientRect();
  Object.assign(tip.style, { top: 0, left: 0, width: `${text.width}px` });
  const origin = tip.getBoundingClientRect();
  tip.style.left = `${text.left - origin.left}px`;
  tip.style.top = `${term.getBoundingClientRect().bottom + 6 - origin.top}px`;
}

let byTouch = false;
addEventListener("pointerdown", (event) => {
  byTouch = event.pointerType !== "mouse";
});
addEventListener("keydown", (event) => {
  byTouch = false;
  if (event.key === "Escape") close();
});
// Captured, so as to come before Material's instant navigation.
addEventListener(
  "click",
  (event) => {
    if (tip?.contains(event.target)) return;
    const term = event.target.closest?.("a.term");
    const wasOpen = tip && term?.nextElementSibling === tip;
    close();
    if (!term || !byTouch || wasOpen) return;
    event.preventDefault();
    event.stopPropagation();
    open(term);
  },
  true,
);
