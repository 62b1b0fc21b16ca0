"""What stops a build."""

from pyice.errors import PyiceError


class BuildError(PyiceError):
    """A mistake in the site's sources, or a tool that failed."""
