from playwright.sync_api import expect


def test_injected_markup_cannot_run_a_script(visit):
    page = visit.open("ice/glossary/")
    page.evaluate("""() => {
        addEventListener("securitypolicyviolation", (event) => { document.title = event.effectiveDirective });
        document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.ran = true">');
    }""")
    expect(page).to_have_title("script-src-attr")
    assert page.evaluate("window.ran") is None
    page.close()
    visit.problems.clear()  # the browser reports the refusal


def test_every_page_has_the_policy(site):
    for page in site.folder.rglob("*.html"):
        assert "default-src 'self'" in page.read_text(encoding="utf-8"), page
