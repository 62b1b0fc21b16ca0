"""How often search puts the answer first, and what it weighs. It never says which questions fail."""

import gzip

from pyice.site.search import INDEX
from tests.browser.serving import served_site
from tests.site.search.questions import index_of, places, rate, read, split, unlike_any_phrasing


def main():
    tuned, kept_aside = split()
    sets = {"Kept aside": kept_aside, "Tuned on": tuned, "Written later, and tuned on": read("tuning.txt")}
    sets |= {f"{name}, unlike any phrasing": unlike_any_phrasing(some) for name, some in sets.items()}
    with served_site() as site:
        for name, questions in sets.items():
            found = places(index_of(site), questions)
            print(f"{name} ({len(found)}): {rate(found, 1):.0%} first, {rate(found, 3):.0%} in the top three")
        for file in [site.folder / INDEX, *site.folder.glob("assets/scripts/results-*.js")]:
            print(f"{file.name}: {len(gzip.compress(file.read_bytes())) / 1000:.0f} kB compressed")


if __name__ == "__main__":
    main()
