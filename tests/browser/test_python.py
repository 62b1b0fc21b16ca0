"""The playground, and the API reference."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playground_page import Playground
from tests.public_api import public

NOTE_PROGRESS = """bar => {
  window.seen = [];
  new MutationObserver(() => seen.push(bar.value)).observe(bar, { attributes: true });
}"""


def link_to(code):
    return (
        f"python/#code1-{base64.urlsafe_b64encode(code.encode()).decode().rstrip('=')}-{len(code.encode())}"
    )


def runtimes(visit):
    return [url for url in visit.requests if re.search("assets/(pyscript|micropython|pyodide)/", url)]


def test_the_playground_loads_when_asked_runs_code_and_stops(visit):
    page = visit.open("python/")
    playground = Playground(page)
    page.wait_for_load_state("networkidle")
    assert runtimes(visit) == []

    shown = playground.output.text_content()
    assert "speaks first" in shown
    playground.root.locator("progress").evaluate(NOTE_PROGRESS)
    assert playground.run() == shown
    seen = page.evaluate("seen")
    assert any(0 < value < 1 for value in seen)
    assert seen[-1] == 1

    playground.press("Exact odds")
    expect(playground.output).to_contain_text("%")
    shown = playground.output.text_content()
    assert playground.run() == shown
    assert playground.run("import sys\nprint(sys.platform, '<b>李</b>', end='')") == "emscripten <b>李</b>"
    assert playground.run(">>> import sys\n>>> sys.stderr.write('a')\n1") == "a1\n"
    assert "line 2" in playground.run("from pyice import ice\nice.parse_sack('?')", until="error")
    assert (
        playground.run("import js\n[hasattr(js, name) for name in ('caches', 'fetch')]") == "[False, False]\n"
    )

    playground.run("print('so far', end='')\nwhile True: pass", until="Running")
    expect(playground.output).to_have_text("so far")
    playground.press("Stop")
    playground.run("while True:\n    print('again')", until="Running")
    expect(playground.output).to_contain_text("not shown")
    playground.press("Stop")
    expect(playground.status).to_have_text("Stopped.")
    page.reload()
    expect(playground.editor).to_have_value("while True:\n    print('again')")


def test_code_from_a_link_is_shown_and_not_run(new_visit):
    visit = new_visit(permissions=["clipboard-read", "clipboard-write"])
    code = "print('Zoë 李 🎲 ~~~???')\n"
    page = visit.open(link_to(code) + ").")
    playground = Playground(page)
    expect(playground.editor).to_have_value(code)
    expect(playground.alert).to_contain_text("has not been run")
    playground.press("Copy link")
    expect(playground.status).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == visit.url + link_to(code)
    expect(playground.output).to_be_empty()
    assert runtimes(visit) == []

    for link, cause in [(link_to("a = 1")[:-4], "cut short"), ("python/#code2-YQ-1", "newer release")]:
        visit.open(link)
        expect(playground.alert).to_contain_text(cause)


@pytest.mark.parametrize("lost", ["**/pyodide.asm.wasm", "**/pyodide.mjs"])
def test_a_failed_download_is_explained(visit, lost):
    visit.context.route(lost, lambda route: route.abort())
    playground = Playground(visit.open("python/"))
    playground.run("1 + 1", until="press Run to try again")
    expect(playground.root).to_have_attribute("data-state", "failed")
    expect(playground.editor).to_have_value("1 + 1")
    visit.problems.clear()  # the browser reports the lost download


def test_the_reference_has_the_public_api_and_nothing_else(site):
    pages = "".join(
        page.read_text(encoding="utf-8") for page in site.folder.glob("python/reference/*/*.html")
    )
    documented = set(re.findall(r'<(?:h\d|dt) id="(pyice\.[\w.]+)"', pages))
    # A subclass's own `bits` or `below` is documented on `Dice`.
    expected = {name for name, thing in public() if thing.__doc__}
    assert documented == expected


def test_the_reference_weighs_on_nothing_else(site):
    assert "mkdocstrings" not in (site.folder / "index.html").read_text(encoding="utf-8")
    assert "python/reference" not in (site.folder / "search/index.json").read_text(encoding="utf-8")
