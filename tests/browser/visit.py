"""A reader's visit to the built site, which notes every console error and every request that leaves."""

import re

from playwright.sync_api import expect

from tests.browser import relays

PHONE = {"width": 360, "height": 640}
# As an init script, so that each run takes the same steps. The sequence goes on over a reload.
SAME_DICE = """if (location.protocol === "http:") {
  const next = () => (sessionStorage.seed = ((sessionStorage.seed ?? 1) * 48271) % 2147483647) >> 8;
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(next)) ?? bytes;
}"""
# Where a widget comes first, links are plain ones until Material has started and fetched its map of the site.
THEME_HAS_STARTED = """() => !document.getElementById("late-theme")
  || performance.getEntriesByType("resource").some(({ name }) => name.endsWith("sitemap.xml"))"""

# Generous, as these wait for a condition and measure nothing.
expect.set_options(timeout=30_000)


class Visit:
    def __init__(self, browser, url, **settings):
        self.url = url
        self.problems = []
        self.requests = []
        defaults = {
            "viewport": PHONE,
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        self.context = browser.new_context(**defaults | settings)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("request", self._on_request)
        self.context.on("page", lambda page: page.on("websocket", self._on_socket))
        self.page = self.context.new_page()

    def _on_console(self, message):
        # The browser reports each attempt to reach a relay that the test has killed.
        dialled = re.match(r"WebSocket connection to '(ws://[^']+?)/?' failed", message.text)
        if message.type == "error" and not (dialled and dialled[1] in relays.KILLED):
            self.problems.append(f"{message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        self.requests.append(request.url)
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"A request left the site: {request.url}")

    def _on_socket(self, socket):
        self.requests.append(socket.url)
        if not socket.url.startswith("ws://127.0.0.1:"):
            self.problems.append(f"A socket left this machine: {socket.url}")

    def open(self, path=""):
        self.page.goto(self.url + path)
        return self.page

    def widget(self, name, page=None):
        """The first widget of this name, once it is ready."""
        found = (page or self.page).locator(f"[data-widget={name}]").first
        expect(found).to_have_attribute("data-state", "ready", timeout=120_000)
        found.page.wait_for_function(THEME_HAS_STARTED)
        return found
