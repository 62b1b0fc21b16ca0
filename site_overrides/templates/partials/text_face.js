// Inline, to settle the text face before the first paint. `font-display: optional` is not enough: when
// Material's script starts it has the styles read again, and a face that has arrived since is swapped in.
{
  const faces = [...document.fonts].filter(({ family }) => family.replaceAll('"', "") === "Alegreya");
  for (const face of faces) face.load().catch(() => {});
  requestAnimationFrame(() => {
    if (faces.some(({ status }) => status !== "loaded")) document.documentElement.classList.add("late-face");
  });
}
