# Python is left to `make upgrade`: Dependabot would change single lines of requirements.txt without resolving it.
version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    groups:
      # Apart, so that an upgrade that needs a look at our patches holds up no other.
      pyscript: { patterns: ["@pyscript/*"] }
      micropython: { patterns: ["@micropython/*", wabt] }
      pyodide: { patterns: [pyodide] }
      live-table: { patterns: ["nostr-*", "@noble/*", "@scure/*", fflate] }
      checks: { dependency-type: development }
      others: { dependency-type: production, update-types: [minor, patch] }
