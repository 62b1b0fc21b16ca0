// Opens and closes search. All that finds and shows results waits until it is first opened.
import { causeOf } from "../failure.js";
import { scrollAndTellTheme } from "../patches/material.js";

const search = document.querySelector(".search");
const field = search?.querySelector("input");
const isOpen = () => search.classList.contains("open");
let backButton;
let place;

async function answer() {
  const status = search.querySelector("[role=status]");
  status.textContent ||= "Loading…";
  try {
    await (await import("../search/results.js")).show(search);
  } catch (error) {
    console.warn(error);
    status.textContent = `Search could not start. ${causeOf(error)} Reload the page to try again.`;
  }
}

/** A phone's keyboard scrolls the page behind the results. */
function returnToPlace() {
  if (place !== undefined && place !== scrollY) scrollAndTellTheme(place);
}

function setOpen(open) {
  if (open === isOpen()) return;
  if (open) place = scrollY;
  else if (getComputedStyle(search).position === "fixed") returnToPlace();
  search.classList.toggle("open", open);
  document.documentElement.classList.toggle("searching", open);
  backButton?.destroy();
  if (!open) return search.contains(document.activeElement) && document.activeElement.blur();
  // So that Android's Back closes search, with no entry of ours in the history.
  backButton = window.CloseWatcher && new window.CloseWatcher();
  backButton?.addEventListener("close", () => setOpen(false));
  answer();
}

/** On a phone the key only puts the keyboard away, so that the reader can see the answer. */
function takeFirst() {
  const first = search.querySelector("a");
  if (matchMedia("(pointer: coarse)").matches) first?.focus();
  else first?.click();
}

function onKey(event) {
  if (event.isComposing) return;
  const stops = [field, ...search.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") setOpen(false);
  if (event.key === "Enter" && event.target === field) answer().then(takeFirst);
  if (!step) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
}

if (search) {
  field.addEventListener("focus", () => {
    if (!isOpen()) field.select();
    setOpen(true);
  });
  field.addEventListener("input", () => (isOpen() ? answer() : setOpen(true)));
  search.addEventListener("keydown", onKey);
  search.addEventListener("click", ({ target }) => target.closest("a, button") && setOpen(false), true);
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => target.closest?.(".search") || setOpen(false));
  addEventListener("history-move", () => {
    place = undefined;
    setOpen(false);
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target.closest?.("input, textarea, select, [contenteditable]");
    if (!/^[/sf]$/.test(event.key) || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    field.focus({ preventScroll: true });
  });
  // The field may have been focused before this script ran.
  if (document.activeElement === field) setOpen(true);
}
