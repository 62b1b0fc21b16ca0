// Runs in the page, beside axe-core. Each function returns a list of faults, as sentences.
(() => {
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const THUMB = 44;

  const calm = new CSSStyleSheet();
  calm.replaceSync("*, ::before, ::after { transition: none !important }");
  document.adoptedStyleSheets = [calm];

  async function axeFaults(context, runOnly) {
    const { violations } = await window.axe.run(context, {
      runOnly,
      resultTypes: ["violations"],
      elementRef: true,
      preload: false,
    });
    const scheme = document.body.dataset.mdColorScheme;
    const faults = [];
    for (const { id, nodes } of violations) {
      for (const { element, html, failureSummary } of nodes) {
        if (id === "target-size" && (await clearOnceScrolledTo(element))) continue;
        faults.push(`${id} (${scheme}): ${html.slice(0, 140)} ${failureSummary}`);
      }
    }
    return faults;
  }

  // A bar that sticks to the screen covers whatever happens to be scrolled beneath it.
  async function clearOnceScrolledTo(element) {
    element.scrollIntoView({ block: "center" });
    return !(await window.axe.run(element, { runOnly: ["target-size"], preload: false })).violations.length;
  }

  // Only colour differs between the themes, so the dark one needs only those rules.
  async function inBothThemes(context) {
    const faults = await axeFaults(context, WCAG);
    document.body.dataset.mdColorScheme = "slate";
    faults.push(...(await axeFaults(context, ["color-contrast", "link-in-text-block"])));
    document.body.dataset.mdColorScheme = "default";
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
    return faults;
  }

  function smallTargets(root) {
    const controls = root.querySelectorAll("button, summary, select, textarea, input");
    return [...controls].flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      const small = width > 1 && Math.min(width, height) < THUMB - 0.5;
      return small ? [`A target is ${width} by ${height}: ${control.outerHTML.slice(0, 140)}`] : [];
    });
  }

  // Each run of axe maps every element of the page, and most are in the closed drawer.
  function dropDrawer() {
    for (const sidebar of document.querySelectorAll(".md-sidebar")) sidebar.remove();
  }

  window.auditPage = (whole) => {
    if (!whole) dropDrawer();
    return inBothThemes(whole ? document : "article");
  };

  // Presses its way through a widget, least-pressed action first, and audits each view with a new part in it.
  window.auditWidget = async (root, taps) => {
    const [faults, parts, pressed] = [new Set(), new Set(), new Map()];
    let steps = 0;
    dropDrawer();
    for (let tap = 0; tap < taps; tap++) {
      for (const fold of root.querySelectorAll("details")) fold.open = true;
      // Some are filled only once they are open.
      await new Promise((resolve) => setTimeout(resolve));
      const known = parts.size;
      for (const node of root.querySelectorAll("*")) {
        const classes = node.matches(".die") ? "" : node.getAttribute("class");
        parts.add(`${node.localName} ${classes} ${node.dataset.action}`);
      }
      if (parts.size > known) {
        steps++;
        for (const fault of [...(await inBothThemes(root)), ...smallTargets(root)]) faults.add(fault);
      }
      const buttons = [
        ...root.querySelectorAll("button[data-action]:enabled, form[data-action] [type=submit]"),
      ].filter((button) => button.checkVisibility() && button.dataset.action !== "share");
      if (!buttons.length) break;
      const name = (button) => button.dataset.action ?? button.form.dataset.action;
      const exactly = (button) => `${name(button)} ${button.dataset.value} ${button.textContent}`;
      const wear = (button) =>
        ((pressed.get(name(button)) ?? 0) + 3 * (pressed.get(exactly(button)) ?? 0)) /
        (button.matches(".primary, .choice") ? 8 : 1);
      const next = buttons.reduce((best, button) => (wear(button) < wear(best) ? button : best));
      for (const key of [name(next), exactly(next)]) pressed.set(key, (pressed.get(key) ?? 0) + 1);
      next.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return { faults: [...faults], steps };
  };
})();
