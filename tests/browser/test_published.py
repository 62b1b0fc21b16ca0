"""What the built site promises to those who link to it."""

import html
import re
import struct

from tests.site.published import addresses, listed


def test_no_published_address_or_anchor_has_gone(site):
    assert sorted(listed() - addresses(site.folder)) == []


def test_every_address_and_anchor_is_on_the_list(site):
    assert sorted(addresses(site.folder) - listed()) == [], "Run: python -m tests.site.published"


def test_no_anchor_looks_like_a_shared_link(site):
    assert [address for address in addresses(site.folder) if re.search(r"(?i)#go\d", address)] == []


def test_every_page_unfurls_with_its_own_words(site):
    words = []
    for page in site.folder.rglob("index.html"):
        text = page.read_text(encoding="utf-8")
        tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', text))
        assert tags["title"], page
        assert "&amp;" not in html.unescape(tags["title"] + tags["description"]), page
        assert tags["image"] == site.url + "assets/images/card.png"
        if page.parent.parent.name != "embed":
            words += [tags["title"], tags["description"]]
    assert [text for text in words if words.count(text) > 1] == []
    assert struct.unpack(">II", (site.folder / "assets/images/card.png").read_bytes()[16:24]) == (1200, 630)


def test_github_pages_is_told_to_keep_files_that_begin_with_an_underscore(site):
    assert (site.folder / ".nojekyll").is_file()
