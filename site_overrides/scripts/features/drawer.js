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
    const links = document.querySelectorAll(".md-sidebar--primary .md-nav__item--active a[href]");
    if (toggle.checked) [...links].find((link) => link.offsetParent)?.focus();
  });
  toggle.addEventListener("change", () => button.setAttribute("aria-expanded", toggle.checked));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !toggle.checked) return;
    toggle.click();
    button.focus();
  });
}
