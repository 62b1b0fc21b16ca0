"""Where the site's sources are: beside the package in a checkout, inside it once installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = PACKAGE / "site" / "source"

INSTALLED = _SHIPPED.is_dir()
SOURCE = _SHIPPED if INSTALLED else PACKAGE.parent
DOCS = SOURCE / "docs"
OVERRIDES = SOURCE / "site_overrides"
