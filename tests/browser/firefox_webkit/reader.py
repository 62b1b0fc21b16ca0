"""A reader of the built site, in a browser that Selenium drives."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Generous, as it waits for a condition and measures nothing.
PATIENCE = 60
# What Selenium raises while a page is still settling. The last is WebKit's word for a live table's held taps.
PASSING = [StaleElementReferenceException, ElementClickInterceptedException, ElementNotInteractableException]

SHOWN = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].filter(
  (one) => one.checkVisibility() && one.textContent.replace(/\\s+/g, " ").includes(words),
);"""


class Reader:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.run = driver.execute_script

    def open(self, address=""):
        """Load a page afresh, even if the address differs from the present one only after its #."""
        self.driver.get("about:blank")
        self.driver.get(self.url + address.removeprefix(self.url))

    def wait(self, condition, wanted):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.1, PASSING)
        return waiting.until(lambda _: condition(), f"Waited for {wanted}")

    def all(self, selector, words=""):
        """What is shown now that matches the selector and holds these words."""
        return self.run(SHOWN, selector, words)

    def see(self, selector, words=""):
        return self.wait(lambda: self.all(selector, words), f"{selector} {words}")[0]

    def text(self, selector):
        return " ".join(self.see(selector).get_property("innerText").split())

    def tap(self, selector, words=""):
        def click():
            target = self.see(selector, words)
            # Selenium would scroll it to the edge, and under the header.
            self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", target)
            target.click()
            return True

        self.wait(click, f"{selector} {words} to be within reach")

    def press(self, *labels):
        for label in labels:
            self.tap("[data-widget] button", label)

    def widget(self, name):
        """Wait until a widget is ready, and return its selector."""
        selector = f"[data-widget={name}]"
        root = self.see(f"{selector}:is([data-state=ready], [data-state=failed])")
        assert root.get_attribute("data-state") == "ready", root.find_element(
            By.CLASS_NAME, "widget-notice"
        ).text
        return selector

    def problems(self):
        return self.run("return JSON.parse(sessionStorage.getItem('problems') ?? '[]')")

    def forget(self):
        # From a page with no widget, which might save itself again on leaving.
        self.open("ice/glossary/")
        self.run("localStorage.clear(); sessionStorage.clear()")
        self.driver.execute_async_script("indexedDB.deleteDatabase('pyice').onsuccess = () => arguments[0]()")
