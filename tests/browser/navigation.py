"""Moving about the site by its instant navigation, which keeps Python and the page's scripts running."""

from playwright.sync_api import expect


def follow(page, url):
    """Go to a page as a link on this one would."""
    page.evaluate(
        """href => {
          document.querySelector("[data-md-component=container]").id = "left-behind";
          const link = Object.assign(document.createElement("a"), { href });
          document.querySelector("article").appendChild(link).click();
        }""",
        url,
    )
    expect(page.locator("#left-behind")).to_have_count(0)


def reach(visit, path):
    """Get to a page by the shortest way: a link, unless the visit is there already or has yet to begin."""
    if not visit.page.url.startswith(visit.url):
        visit.open(path)
    elif visit.page.url.partition("#")[0] != visit.url + path:
        follow(visit.page, visit.url + path)
        visit.page.wait_for_load_state()
    return visit.page
