"""`python -m pyice` is the same as `pyice`."""

from pyice.cli import main

if __name__ == "__main__":
    main()
