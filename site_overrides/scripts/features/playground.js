// Fetches the playground's script on the page that has it. Python itself waits for Run.
import { onEachPage } from "../site.js";

const PLAYGROUND = "[data-widget=playground]";

let script;

// Once the script is here a press acts at once, before anything else can happen.
async function withPanel(root, use) {
  script ??= await import("../playground/panel.js")
    .then((loaded) => loaded.ready.then(() => loaded))
    .catch(() => {});
  if (script) return use(script.panelFor(root));
  root.dataset.state = "failed";
  root.querySelector("[role=status]").textContent =
    "The playground failed to load. Reload the page to try again.";
}

function onClick({ type, target }) {
  const button = type === "click" && target.closest?.(`${PLAYGROUND} button`);
  if (button) withPanel(button.closest(PLAYGROUND), (panel) => panel.press(button));
}

onEachPage(() => {
  const root = document.querySelector(PLAYGROUND);
  if (root) withPanel(root, () => {});
});
document.addEventListener("click", onClick);
for (const event of window.earlyEvents ?? []) onClick(event);
