"""Names that are written right to left leave our sentences in order on the screen."""

from playwright.sync_api import expect

from pyice.site.paths import OVERRIDES
from tests.browser.table_page import TablePage
from tests.right_to_left import AVI, LAYLA, LINES, bare, speaking

BRACKETED = """async ([source, lines]) => {
  const { keepInOrder } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return lines.map((line) => {
    document.body.textContent = line;
    keepInOrder(document.body);
    for (const one of document.querySelectorAll("bdi bdi")) one.replaceWith(`[${one.textContent}]`);
    return document.body.textContent;
  });
}"""
# Each pair of words in a sentence of which the second stands to the left of the first, on one line.
BACKWARDS = """root => [...root.querySelectorAll("p, li, button, h2, h3, summary")].flatMap((block) => {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), words = [];
  while (walker.nextNode())
    for (const found of walker.currentNode.data.matchAll(/[\\p{L}\\d]+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, found.index);
      range.setEnd(walker.currentNode, found.index + found[0].length);
      words.push([found[0], range.getBoundingClientRect()]);
    }
  return words.slice(1).flatMap(([word, box], at) => {
    const [last, before] = words[at];
    const isBeside = box.width && Math.abs(box.top - before.top) < 4;
    return isBeside && box.left < before.left ? [`${last} ${word}`] : [];
  });
})"""


def test_the_page_sets_apart_what_python_does(browser):
    page = browser.new_page()
    source = (OVERRIDES / "scripts/direction.js").read_text(encoding="utf-8")
    assert page.evaluate(BRACKETED, [source, [bare(line) for line in LINES]]) == LINES
    page.close()


def test_the_queue_and_the_chronicle_read_from_left_to_right(visit):
    table = TablePage(visit).open().load(speaking())
    assert table.root.evaluate(BACKWARDS) == []
    table.tap("Chronicle").root.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    expect(table.root).to_contain_text(f"{AVI} and {LAYLA}")
    assert table.root.evaluate(BACKWARDS) == []
    table.root.locator("bdi").evaluate_all("all => all.forEach(one => one.replaceWith(...one.childNodes))")
    assert table.root.evaluate(BACKWARDS) != []
