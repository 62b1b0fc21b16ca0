import doctest
import re

from pyice.site.paths import SOURCE

README = SOURCE / "README.md"


def test_the_example_runs():
    result = doctest.testfile(str(README), module_relative=False)
    assert (result.failed, result.attempted) == (0, 3)


def test_every_link_leads_to_a_file():
    targets = re.findall(r"\]\(([^)#]+)", README.read_text(encoding="utf-8"))
    assert targets
    assert [target for target in targets if not (SOURCE / target).exists()] == []
