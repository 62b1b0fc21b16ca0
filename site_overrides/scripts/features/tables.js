// A table that is too wide for a phone scrolls sideways, so the keyboard must be able to reach it.
import { onEachPage, themeReady } from "../site.js";

const widths = new ResizeObserver((frames) => {
  for (const { target } of frames) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});

onEachPage(async () => {
  // It is Material that puts a table in a frame.
  await themeReady;
  widths.disconnect();
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap")) widths.observe(frame);
});
