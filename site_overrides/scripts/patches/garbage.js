// MicroPython collects its garbage after every 16 kB, which is several times a tap and half of its work.
// This moves that work to the pause after a result is drawn.
import { afterPaint } from "../site.js";

// For when no pause comes. It is about ten taps' worth.
const MOST_GARBAGE = 1 << 20;

/** Take over an interpreter's collections. Call the result after each piece of its work. */
export function collectInPauses(interpreter) {
  const { collect, threshold } = interpreter.pyimport("gc");
  threshold(MOST_GARBAGE);
  let isDue = false;
  const collectNow = () => {
    isDue = false;
    collect();
    // That only asks for a collection, which is made as the next call begins.
    threshold();
  };
  return () => {
    if (isDue) return;
    isDue = true;
    // Behind any other work that waited for the same frame.
    afterPaint(() => setTimeout(collectNow));
  };
}
