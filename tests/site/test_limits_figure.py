import re

from pyice.site.figures.limits import FIGURES


def test_the_limits_are_stated_in_round_units():
    values = re.findall(r"<td>([^<]*)</td></tr>", FIGURES["limits"]().markup.replace("\u00a0", " "))
    assert values == ["1,000", "60", "30", "10", "24", "60", "100 kB", "100 kB", "10 MB"]
