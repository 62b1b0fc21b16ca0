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
      browser: { patterns: ["*"] }
