# Pandoc's settings for the EPUB.
to: epub3
output-file: ice.epub
css: [epub.css]
epub-cover-image: cover.png
table-of-contents: true
toc-depth: 1
metadata:
  title: Ice
  subtitle: An unofficial retelling of the story game by Christopher Weeks
  lang: en-GB
  toc-title: Contents
  rights: The game belongs to Christopher Weeks. This retelling and its pictures are under the MIT licence.
  accessModes: [textual, visual]
  accessModeSufficient: [textual]
  accessibilityFeatures: [alternativeText, readingOrder, structuralNavigation, tableOfContents]
