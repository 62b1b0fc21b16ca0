import re

import pytest

from pyice.codec.links import unpack
from pyice.errors import PyiceError
from pyice.ice.cast import Mook
from pyice.ice.table.notebook import NotebookEntry
from pyice.share.ice.situations import SITUATION, read_situation, read_situation_file
from pyice.site import bundles, catalogue
from pyice.site.figures.learn import run_situation
from pyice.site.situations import read_page, situation_on, situation_pages, write_files

PAGES = ["learn/nine-mules", "learn/onion-show", "learn/sea-wall"]
PAGE = """---
description: Not this.
---

# Salt & Pepper

Nor this.

### Ada, who cooks {#ada data-person="Ada"}

> She says "hello"
> twice.
>
> It's late.

She has [a shard](x.md#y).

- One
- Two

::figure referees-character name="Ada" sack="Soup 2, ice 1, black 3"

## Others {#others data-mooks=""}

| Who | Words | Wants |
|---|---|---|
| Ada | Ladle | Peace |
| The cat | Claws, Sleep | Fish |

## Then {#then data-countdown=""}

Go slowly.

1. **Noon.** It boils. *Ada
   did it.*
2. **Night.** It burns.
"""


def test_a_page_is_read_into_what_is_told_and_what_is_secret():
    situation = read_page(PAGE)
    assert situation.name == "Salt & Pepper"
    assert situation.notebook == (
        NotebookEntry(
            "person", "Ada", "She says “hello” twice.\n\nIt’s late.", "She has a shard.\n\nOne\nTwo"
        ),
        NotebookEntry("person", "The cat", secret="Wants: Fish."),
        NotebookEntry("countdown", "Noon", "It boils.", "Ada did it.\n\nGo slowly."),
        NotebookEntry("countdown", "Night", "It burns."),
    )
    assert [(who.name, who.sack.black) for who in situation.characters] == [("Ada", 3)]
    assert situation.mooks == (Mook("Ada", ("Ladle",)), Mook("The cat", ("Claws", "Sleep")))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("**Night.**", "Night.", "name in bold"),
        ("It burns.", "*Ada knows.* It burns.", "any secret ends it"),
        ("Claws, Sleep", "Sharp claws", "single word"),
        ('"Ada"}', f'"{"a" * 61}"}}', "60 characters"),
        ("She has", "x" * 4000, "4000 characters"),
    ],
)
def test_a_mistake_on_the_page_is_named(old, new, cause):
    with pytest.raises(PyiceError, match=cause):
        read_page(PAGE.replace(old, new))


def test_every_situation_is_found():
    assert situation_pages() == PAGES


@pytest.mark.parametrize("page", PAGES)
def test_its_link_and_its_file_hold_the_situation(page, tmp_path):
    write_files(tmp_path)
    link, file = re.findall(r'href="/~/(.+?)"', str(run_situation(page)))
    assert read_situation(unpack(link).expect(SITUATION)) == situation_on(page)
    assert read_situation_file((tmp_path / file).read_text("utf-8")) == situation_on(page)


@pytest.mark.parametrize("page", PAGES)
def test_it_is_ready_to_run(page):
    situation = situation_on(page)
    kinds = [entry.kind for entry in situation.notebook]
    assert (kinds[0], kinds.count("countdown")) == ("scene", 5)
    assert all(entry.text for entry in situation.notebook if entry.kind in ("scene", "countdown", "place"))
    people = [entry.name for entry in situation.notebook if entry.kind == "person"]
    assert sorted(people) == sorted(who.name for who in (*situation.characters, *situation.mooks))
    assert not any(who.sack.is_stone() for who in situation.characters)


@pytest.mark.parametrize(
    ("page", "secret"), [(PAGES[0], "hanged"), (PAGES[1], "compost"), (PAGES[2], "under a sheet")]
)
def test_its_secret_is_in_nothing_that_can_be_revealed(page, secret):
    notebook = situation_on(page).notebook
    assert any(secret in entry.secret for entry in notebook)
    assert not any(secret in entry.name + entry.text for entry in notebook)


def test_the_lesson_does_not_download_the_generators():
    contents, needs = bundles.split("micropython")
    paths = [path for at in needs[catalogue.widgets()["lesson"][0]] for path in contents[at]]
    assert "pyice/screens/learn/lesson/road.py" in paths
    assert not [path for path in paths if "generators" in path]
