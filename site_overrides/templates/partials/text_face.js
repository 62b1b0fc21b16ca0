// Inline, to settle the text face before the first paint. `font-display: optional` is not enough: when
// Material's script starts it has the styles read again, and a face that has arrived since is swapped in.
{
  const faces = [...document.fonts].filter(({ family }) => family.replaceAll('"', "") === "Alegreya");
  const giveUp = () => document.documentElement.classList.add("late-face");
  // Where the styles were slow to come, the faces would miss the first paint, and only hold up the rest.
  const isSlow = ({ name, requestStart, responseEnd, transferSize }) =>
    name.endsWith(".css") && transferSize > 0 && responseEnd - requestStart > 200;
  if (performance.getEntriesByType("resource").some(isSlow)) giveUp();
  else {
    for (const link of document.querySelectorAll("link.text-face")) link.rel = "preload";
    for (const face of faces) face.load().catch(() => {});
    requestAnimationFrame(() => faces.some(({ status }) => status !== "loaded") && giveUp());
  }
}
