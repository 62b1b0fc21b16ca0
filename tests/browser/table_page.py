"""The Table in a browser, as a referee's thumb meets it."""

import re

from pyice.share.table.storage import CURRENT, entries


class TablePage:
    def __init__(self, visit, page=None):
        self.visit, self.page = visit, page or visit.page
        self.root = self.page.locator("[data-widget=table]")

    def open(self, fragment=""):
        self.page.goto(f"{self.visit.url}table/{fragment}")
        self.visit.widget("table", self.page)
        return self

    def reload(self):
        self.page.reload()
        self.visit.widget("table", self.page)
        return self

    def tap(self, *labels):
        """Tap the first button, or open the first fold, whose words begin with each label."""
        for label in labels:
            self.root.locator("button:visible, summary:visible").filter(has_text=starting(label)).first.tap()
        return self

    def has(self, selector):
        return self.root.locator(selector).count() > 0

    @property
    def text(self):
        return " ".join(self.root.locator(".table").inner_text().split())

    def download(self, label):
        with self.page.expect_download() as download:
            self.tap(label)
        return download.value.path().read_text(encoding="utf-8")

    def shared_link(self):
        """The link in the share panel, which is then closed."""
        link = self.page.locator("dialog.share-panel input").first.input_value()
        self.page.keyboard.press("Escape")
        return link

    def next_step(self):
        """Take a conflict one step on. Returns False once it is time to narrate."""
        for action in ("roll", "place-ice", "speak"):
            if self.has(f"button[data-action={action}]"):
                self.root.locator(f"button[data-action={action}]").last.tap()
                return True
        return False


def starting(label):
    return re.compile(rf"^\W*{re.escape(label)}")


def storage_with(campaign, url):
    """A browser context's `storage_state` in which this game is open."""
    stored = [(CURRENT, "game"), *entries("game", campaign, "1", None)]
    origin = "/".join(url.split("/")[:3])
    items = [{"name": key, "value": text} for key, text in stored]
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": items}]}
