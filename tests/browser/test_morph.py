"""Updating a view in place: the page ends as it was asked to, and keeps what the reader is using."""

import random

import pytest

from pyice.site.paths import OVERRIDES

LOAD = """async source => {
  const { morphChildren } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  window.parsed = (html) => Object.assign(document.createElement("div"), { innerHTML: html });
  window.morph = (html, next = parsed(html)) =>
    morphChildren(document.body, next, () => {}, [document, next].map((root) => root.querySelector(".hers")));
}"""
FORM = '<form class="beside"><input name="word"></form>'
HINT = '<p class="hint">Small print</p>'


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.evaluate(LOAD, (OVERRIDES / "scripts/morph.js").read_text(encoding="utf-8"))
    yield page
    page.close()


def any_html(pick, depth=3):
    def node():
        if not depth or pick.random() < 0.3:
            return pick.choice(["a", "b &amp; c", "<input value=1>", "<svg viewBox='0 0 1 1'></svg>"])
        tag = pick.choice(["div", "span", "details"])
        attributes = pick.sample(["hidden", f"class='{pick.choice(['a', 'a b', 'b'])}'", "data-x=1"], 2)
        return f"<{tag} {' '.join(attributes)}>{any_html(pick, depth - 1)}</{tag}>"

    return "".join(node() for _ in range(pick.randrange(6)))


def test_any_view_becomes_any_other(page):
    pick = random.Random(1)
    wrong = """views => views.filter(html => {
      morph(html);
      const [got, wanted] = [document.body.childNodes, parsed(html).childNodes];
      return got.length !== wanted.length || [...got].some((node, at) => !node.isEqualNode(wanted[at]));
    })"""
    assert page.evaluate(wrong, [any_html(pick) for _ in range(300)]) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (FORM, HINT + FORM),
        (HINT + FORM + HINT, FORM + HINT),
        ("<div class='card'></div>" + FORM, HINT + FORM + "<div class='other'></div>"),
    ],
)
def test_a_field_keeps_the_focus_when_its_neighbours_come_and_go(page, before, after):
    page.evaluate("morph", before)
    page.locator("input").evaluate("field => { field.focus(); field.classList.add('focus-visible') }")
    page.evaluate("morph", after)
    assert page.evaluate("document.activeElement.name") == "word"


def test_the_field_that_she_is_in_is_kept_when_its_like_comes_before_it(page):
    hers = "<div><input class='hers' name='word'></div>"
    page.evaluate("morph", hers)
    page.locator("input").focus()
    page.evaluate("morph", "<div>News</div>" + hers)
    assert page.evaluate("document.activeElement.name") == "word"
