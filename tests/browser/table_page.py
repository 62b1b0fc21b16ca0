"""The Table or a party page in a browser, as a referee's thumb meets it."""

import re

from playwright.sync_api import expect

from tests.share.table.saves import write_save


class TablePage:
    def __init__(self, visit, page=None, name="table"):
        self.visit, self.page, self.name = visit, page or visit.page, name
        self.root = self.page.locator(f"[data-widget={name}]")

    def open(self, fragment=""):
        self.page.goto(f"{self.visit.url}{self.name.replace('-', '/')}/{fragment}")
        self.visit.widget(self.name, self.page)
        return self

    def reload(self):
        self.page.reload()
        self.visit.widget(self.name, self.page)
        return self.settle()

    def tap(self, *labels):
        """Tap the first button, or open the first fold, whose words begin with each label."""
        for label in labels:
            self.root.locator("button:visible, summary:visible").filter(has_text=starting(label)).first.tap()
            self.settle()
        return self

    def settle(self):
        """Wait for a part that is being fetched, or for the chronicle to be read."""
        expect(self.root.locator("div[aria-busy]")).to_have_count(0)
        return self

    def press(self, action):
        """Tap the first button with this action, once there is one."""
        self.root.locator(f"button[data-action={action}]:visible").first.tap(timeout=90_000)
        return self

    def choose_file(self, content):
        buffer = content if isinstance(content, bytes) else content.encode()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": buffer}
        self.root.locator("input[type=file]").set_input_files(file)
        return self

    def load(self, campaign, game_id="game"):
        """Open a game from its file, at the list of games."""
        self.choose_file(write_save(game_id, campaign))
        expect(self.root.locator(".table-news")).to_contain_text("is open.", timeout=600_000)
        return self.tap("Play")

    def has(self, selector):
        return self.root.locator(selector).count() > 0

    @property
    def text(self):
        return " ".join(self.root.locator(".table").inner_text().split())

    def download(self, label):
        with self.page.expect_download(timeout=600_000) as download:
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
