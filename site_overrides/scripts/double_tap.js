// A double tap is one tap. For a moment after a tap, a cover lies over the place where it fell, so that a second
// one cannot land on whatever has taken that place. A control that counts, and has stayed put, is left bare.
import { element } from "./site.js";

const MOMENT = 400;
// How far a second tap may stray from the first.
const REACH = 28;
const CONTROLS = "[data-widget] :is(button, a, summary, label.tick)";
const COUNTING = "[data-repeats], [aria-pressed], .chip, summary, label";
const cover = element("div", { className: "tap-cover", onmousedown: (event) => event.preventDefault() });
let timer;

const nameOf = (control) => `${control?.dataset.action}|${control?.dataset.value}`;

export function guardDoubleTaps() {
  let tapped;
  // First, before the tap can change anything. A key's click, or a script's, has no place on the screen.
  const before = ({ target, detail }) => {
    const control = detail && target.closest?.(CONTROLS);
    tapped = control && { control, name: nameOf(control), box: control.getBoundingClientRect(), scrollY };
  };
  const after = ({ clientX: x, clientY: y }) => {
    if (!tapped) return;
    const { control, name, box } = tapped;
    keepInPlace(tapped);
    const stays = () =>
      document.elementFromPoint(x, y)?.closest(CONTROLS) === control && nameOf(control) === name;
    if (control.matches(COUNTING) && stays()) return;
    const [left, top] = [Math.min(box.left, x - REACH), Math.min(box.top, y - REACH)];
    const [width, height] = [Math.max(box.right, x + REACH) - left, Math.max(box.bottom, y + REACH) - top];
    for (const [side, pixels] of Object.entries({ left, top, width, height }))
      cover.style[side] = `${pixels}px`;
    document.body.append(cover);
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), MOMENT);
  };
  addEventListener("click", before, true);
  addEventListener("click", after);
}

// What a tap adds or removes above its control must not move that control, unless the tap meant to scroll.
function keepInPlace({ control, box, scrollY: before }) {
  if (control.isConnected && control.matches(COUNTING) && scrollY === before)
    scrollBy({ top: control.getBoundingClientRect().top - box.top, behavior: "instant" });
}

/** A dialog lies above all else, so the cover must go into one that opens under it. */
export function coverDialog(dialog) {
  if (cover.isConnected) dialog?.append(cover);
}

let holding;
/** Someone else has changed the screen, so a tap that was aimed at the old one does nothing. */
export function holdTaps(view) {
  view.classList.add("held");
  clearTimeout(holding);
  holding = setTimeout(() => view.classList.remove("held"), MOMENT);
}
