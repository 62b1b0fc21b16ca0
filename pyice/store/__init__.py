"""Documents in the browser's storage: their identity, their revisions, and what other tabs do to them."""
