// Runs before each page's own scripts, and keeps what the benchmark reads afterwards.
window.probes = { shift: 0 };

new MutationObserver(() => {
  if (document.querySelector("[data-state=ready]")) window.probes.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.probes.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiateStreaming(...given);
  window.probes.memory = Object.values(made.instance.exports).find(
    (one) => one instanceof WebAssembly.Memory,
  );
  return made;
};

window.probes.transferred = () =>
  [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.startTime < window.probes.ready)
    .reduce((bytes, entry) => bytes + entry.transferSize, 0);

// Once the dice are still: from the click until the frame that shows its result has been drawn.
window.probes.tap = async (button) => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => setTimeout(resolve, 100));
  const view = button.closest(".widget-view");
  const before = view.textContent;
  const start = performance.now();
  button.click();
  // A tap that needs another part of the widget is answered only once that has come.
  for (;;) {
    const isAnswered = view.textContent !== before;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (isAnswered) return performance.now() - start;
  }
};
