// A phone keeps its Print command deep in a menu, so pages that are made for paper have a button.
addEventListener("click", ({ target }) => target.closest?.("button.print") && print());
