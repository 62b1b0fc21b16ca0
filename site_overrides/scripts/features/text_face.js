// Fetches the text face for the pages to come. The one being read keeps the face that it was set in.
import { pageIdle } from "../site.js";

async function load() {
  await pageIdle();
  // Once more, to leave a pause for a first roll.
  await pageIdle();
  // An embedded widget leads to no other page.
  if (!document.querySelector(".md-content") || navigator.connection?.saveData) return;
  const styles = ["", "italic", "bold"];
  await Promise.all(styles.map((style) => document.fonts.load(`${style} 1em "Alegreya Loaded"`)));
  document.querySelector(".md-content").classList.add("keeps-face");
  document.documentElement.classList.add("has-text-face");
}

// Without it, the text stays in the device's own face.
load().catch(() => {});
