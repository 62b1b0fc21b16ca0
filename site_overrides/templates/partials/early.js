// Inline in every page, because it must run before the first tap and before Material's script.
window.earlyEvents = [];
for (const type of ["click", "submit", "input", "change"]) {
  addEventListener(type, (event) => {
    if (!window.earlyEvents || !event.target.closest?.("[data-widget]")) return;
    if (type === "submit") event.preventDefault();
    window.earlyEvents.push(event);
  });
}

// Material asks for the whole search index at once. Hold that request until someone reaches for search.
{
  const { open } = XMLHttpRequest.prototype;
  const wanted = new Promise((resolve) => {
    for (const type of ["focusin", "change"]) {
      addEventListener(type, (event) => event.target.closest?.(".md-search, #__search") && resolve());
    }
  });
  XMLHttpRequest.prototype.open = function (method, url, ...rest) {
    if (/\/search(_index)?\.json$/.test(url)) {
      this.send = () => wanted.then(() => XMLHttpRequest.prototype.send.call(this));
    }
    return open.call(this, method, url, ...rest);
  };
}
