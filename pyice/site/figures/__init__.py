"""Tables, pictures and numbers made at build time. Each module here has `FIGURES`, `NUMBERS` or both."""
