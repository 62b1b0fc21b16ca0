"""Puts the site's sources in the wheel, where `pyice.site.paths` looks for them once installed."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE_SOURCES = ("docs", "site_overrides", "mkdocs.yml", "package.json", "package-lock.json")


class SiteSources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A setting in pyproject.toml would copy them into an editable install too.
        if version != "editable":
            build_data["force_include"] |= {name: f"pyice/site/source/{name}" for name in SITE_SOURCES}
