// A frame in a blog may be taller than the screen, so its own viewport says little of what the reader sees.

/** Resolves to the part of this page's viewport that is on the screen, which only an observer is told. */
export function partInSight() {
  const probe = document.createElement("div");
  probe.style.cssText = "position:fixed;inset:0;pointer-events:none";
  document.body.append(probe);
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(([{ intersectionRect }]) => {
      observer.disconnect();
      probe.remove();
      resolve(intersectionRect);
    });
    observer.observe(probe);
  });
}

/** Keep the answer to a tap in sight. The blog is scrolled only after the reader has done something here. */
export function followTaps(effects) {
  let isInUse = false;
  // A notice sticks to the foot of the frame, which may be far below the screen's.
  const liftNotices = async () => {
    const { top, bottom } = await partInSight();
    for (const notice of bottom > top ? document.querySelectorAll(".widget-notice") : [])
      notice.style.bottom = `${innerHeight - bottom + 8}px`;
  };
  const used = () => {
    isInUse = true;
    liftNotices();
  };
  for (const type of ["click", "submit", "change"]) addEventListener(type, used, true);

  effects.reveal = async (widget, selector) => {
    if (!isInUse) return;
    const { top, bottom } = await partInSight();
    const part = widget.view.querySelector(selector);
    const at = part?.getBoundingClientRect().top;
    if (bottom > top && (at < top || at > (top + bottom) / 2)) part.scrollIntoView();
    // The blog scrolls in a process of its own.
    setTimeout(liftNotices, 200);
  };
}
