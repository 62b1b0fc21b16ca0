// A widget marks work that storage has refused with `data-at-risk`. Leaving the page would lose it.
const atRisk = () => document.querySelector("[data-widget] [data-at-risk]");

addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
// Instant navigation unloads nothing, so a link to another page needs a warning of its own.
addEventListener(
  "click",
  (event) => {
    const link = event.target.closest?.("a[href]:not([download], [href^='#'])");
    if (!link || !atRisk() || confirm("This is not saved. Leave it anyway?")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
