import re
import sys
from types import SimpleNamespace

import pytest
from markdown import markdown

from pyice.site import build
from pyice.site.errors import BuildError
from pyice.site.paths import DOCS
from tests.browser.relays import UNUSED_RELAY
from tests.widgets.driver import Device, Tab


def render(text):
    return markdown(text, extensions=["admonition", "pymdownx.superfences", "pyice.site.directives"])


def test_a_widget_is_a_finished_example_with_no_script():
    html = render('Before.\n::widget speaking-order hands="Ada: Wit 2 | Bo: Luck 1"\nAfter.')
    assert re.fullmatch(r"<p>Before.</p>\s*<live-widget .*</live-widget>\s*<p>After.</p>", html, re.DOTALL)
    assert 'data-state="static" data-widget="speaking-order"' in html
    assert "Bo speaks first" in html
    assert "<script" not in html


def test_a_figure_can_stand_in_an_example():
    html = render('!!! example\n    ::figure sack text="Wit 20"')
    assert re.search(
        r'<div class="admonition example">.*<div class="figure".*Wit.*</div>\s*</div>', html, re.DOTALL
    )


def test_numbers_are_computed_except_in_code():
    html = render("::number[dice-per-full-roll] and `::number[none]`\n\n```\n::widget none\n```")
    assert "<p>4.5 and <code>::number[none]</code></p>" in html
    assert "::widget none" in html


def test_a_glossary_link_carries_its_definition():
    assert re.search(
        r'<a class="term" href="glossary.md#mook" title="[^"]{20,}\."', render("[x](glossary.md#mook)")
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("::widget sack-bilder", "no widget called sack-bilder. Try: sack-builder"),
        ("::wigdet draw", "no directive called wigdet"),
        ("::widget", "has no name"),
        ("::widget draw size=3", "no option size"),
        ("::widget draw Wren", 'name="value"'),
        ('::widget sack-builder character="Wren', "never closed"),
        ('::widget sack-builder character="Nobody"', "No ready-made character"),
        ('::widget speaking-order hands="Ada: Wit 9"', "9"),
        ("::figure sack", "needs the option text"),
        ("It is ::number[seven].", "no number called seven"),
        ("[x](glossary.md#nonsense)", "no entry"),
    ],
)
def test_a_mistake_names_its_cause(text, cause):
    with pytest.raises(BuildError, match=cause):
        render(text)


def test_a_mistake_fails_the_build_naming_the_page(tmp_path, monkeypatch):
    docs = tmp_path / "docs"
    docs.mkdir()
    (docs / "broken-page.md").write_text("# Oops\n\n::widget sack-bilder\n")
    monkeypatch.setattr(build, "DOCS", docs)
    with pytest.raises(BuildError, match=r"broken-page\.md.*no widget called sack-bilder") as refusal:
        build.build(tmp_path / "out", "http://localhost/", relays=[UNUSED_RELAY])
    assert "Traceback" not in str(refusal.value)
    assert not (tmp_path / "out").exists()


def test_the_contributing_page_has_a_widget_that_works(monkeypatch):
    page = (DOCS / "about/contributing.md").read_text(encoding="utf-8")
    scope = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], scope)
    monkeypatch.setitem(sys.modules, "example", SimpleNamespace(**scope))
    assert re.fullmatch(r"Rolled [1-6]\.", Tab(Device(), "example").press("roll").said)
