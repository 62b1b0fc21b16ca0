"""The playground, as a reader uses it."""

from playwright.sync_api import expect


class Playground:
    def __init__(self, page):
        self.root = page.locator("[data-widget=playground]")
        self.editor = self.root.get_by_role("textbox", name="Python")
        self.output = self.root.get_by_role("region", name="Output")
        self.status = self.root.get_by_role("status")
        self.alert = self.root.get_by_role("alert")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).tap()

    def run(self, code=None, until="Finished"):
        if code:
            self.editor.fill(code)
        # The last run's status would pass for this one's.
        self.status.evaluate("status => status.textContent = ''")
        self.press("Run")
        expect(self.status).to_contain_text(until, timeout=120_000)
        return self.output.text_content()
