from hypothesis import strategies as st

from pyice.ice import Sack, TableOptions

WORDS = [first + second for first in "BDF" for second in "abcdefghijklmnopqrst"]


def build(*counts, ice=1, black=1):
    return Sack.of(zip(WORDS, counts), ice, black)


def sacks(characteristics, each, special):
    return st.builds(
        lambda counts, ice, black: build(*counts, ice=ice, black=black),
        st.lists(st.integers(0, each), max_size=characteristics),
        st.integers(0, special),
        st.integers(0, special),
    )


table_options = st.builds(TableOptions, lone_ice_speaks=st.booleans())
