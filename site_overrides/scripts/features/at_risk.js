// A widget marks work that storage has refused with `data-at-risk`. Leaving the page would lose it.
const atRisk = () => document.querySelector("[data-widget] [data-at-risk]");

const QUESTION = "This is not saved. Leave it anyway?";
let here;
let isLeaving = false;

addEventListener("beforeunload", (event) => atRisk() && !isLeaving && event.preventDefault());

// Back from the page's first entry in the history would leave unasked on iOS, so a spare one is put on top.
addEventListener("rendered", () => {
  if (atRisk() && !here) history.pushState(history.state, "");
  here = atRisk() && new URL(location);
});

addEventListener("history-move", (event) => {
  const isOffSpare = location.href === here?.href;
  if (!atRisk() || isLeaving || !(isOffSpare || location.pathname !== here?.pathname)) return;
  if (!confirm(QUESTION)) {
    event.preventDefault();
    history.pushState(null, "", here);
  } else if (isOffSpare) {
    event.preventDefault();
    [here, isLeaving] = [undefined, true];
    setTimeout(() => {
      isLeaving = false;
    }, 1000);
    history.back();
  }
});

// Instant navigation unloads nothing, so a link to another page needs a warning of its own.
addEventListener(
  "click",
  (event) => {
    const link = event.target.closest?.("a[href]:not([download], [href^='#'])");
    if (!link || !atRisk() || confirm(QUESTION)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
