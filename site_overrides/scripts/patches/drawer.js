// Material opens its drawer with a label, which a keyboard cannot reach and a screen reader cannot name.
const toggle = document.getElementById("__drawer");
const label = document.querySelector(".md-header [for=__drawer]");

if (toggle && label) {
  const button = document.createElement("button");
  button.className = `${label.className} menu-button`;
  button.setAttribute("aria-label", "Menu");
  button.setAttribute("aria-expanded", "false");
  button.append(...label.childNodes);
  label.replaceWith(button);
  button.addEventListener("click", () => {
    toggle.click();
    const links = [".md-nav__item--active a", "a.md-nav__link"].flatMap((kind) => [
      ...document.querySelectorAll(`.md-sidebar--primary ${kind}[href]`),
    ]);
    // A closed panel waits to the right, and focus there would scroll the whole menu out of sight.
    const isShown = (link) => link.offsetParent && !link.closest(".md-nav__toggle:not(:checked) ~ .md-nav");
    if (toggle.checked) links.find(isShown)?.focus();
  });
  toggle.addEventListener("change", () => button.setAttribute("aria-expanded", toggle.checked));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !toggle.checked) return;
    toggle.click();
    button.focus();
  });
}
