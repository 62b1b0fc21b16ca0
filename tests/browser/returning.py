"""A reader who comes back with what a release left in her browser."""

import json
import time

from tests.browser.table_page import TablePage
from tests.released.samples import lost, missing, parsed

# The database is made as its first version was, so that any upgrade of it runs.
_RESTORE = """async (device) => {
  Object.assign(localStorage, device.localStorage);
  Object.assign(sessionStorage, device.sessionStorage);
  const opening = indexedDB.open("pyice", device.version);
  opening.onupgradeneeded = ({ target: { result } }) => {
    const documents = result.createObjectStore("documents", { keyPath: "key" });
    documents.createIndex("id", "id");
    const parts = result.createObjectStore("parts");
    for (const record of device.documents) documents.put(record);
    for (const [key, text] of device.parts) parts.put(new TextEncoder().encode(text), key);
  };
  await new Promise((done) => opening.addEventListener("success", done));
  opening.result.close();
}"""
_WORDS = """(root) => [root, ...root.querySelectorAll("input, textarea")]
  .map((part) => part.value ?? part.textContent).join("|")"""


class Reader(TablePage):
    def at(self, address):
        self.visit.open(address)
        self.visit.widget(self.name)
        return self.settle()

    def returning(self, device):
        return self.restored(device).at(parsed(f"v2/devices/{device}.json")["address"])

    def restored(self, device):
        """As if she had just left off: after a long break, a game rightly opens on another screen."""
        stored = parsed(f"v2/devices/{device}.json")
        since = int(time.time() * 1000) - max(record["changed"] for record in stored["documents"])
        for record in stored["documents"]:
            record["changed"] += since
        # Any file of the site that runs no script.
        self.visit.open("sitemap.xml").evaluate(_RESTORE, stored)
        return self

    def shows(self, words):
        """Wait for each of `words`, in the text or in a field."""
        for _ in range(1200):
            text = self.root.evaluate(_WORDS)
            if not missing(words, text):
                return self
            self.page.wait_for_timeout(50)
        raise AssertionError(f"No {missing(words, text)} in: {text}")

    def gives(self, label, file):
        """The file that this button downloads has all that a released one has."""
        assert lost(parsed(file), json.loads(self.download(label))) == []
        return self
