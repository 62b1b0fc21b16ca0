// A table that is too wide for a phone scrolls sideways, so the keyboard must be able to reach it.
import { onEachPage } from "../site.js";

const widths = new ResizeObserver((frames) => {
  for (const { target } of frames) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});

onEachPage(() => {
  widths.disconnect();
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap")) widths.observe(frame);
});
