// The PDF: A5 pages, in a multiple of four, so that they fold into a booklet.
#let night = rgb("#1b2b45")
#let accent = rgb("#17608a")
#let dawn = rgb("#9c4421")
#let soft = rgb("#4c5f70")
#let site = sys.inputs.site
#let display = text.with(font: "Marcellus", weight: 400)

#let kind-label(words) = {
  display(size: 7pt, tracking: 0.12em, upper(words))
  h(0.5em)
}
#let lead-in(body) = block(sticky: true, body + parbreak())
#let title-block(body) = block(sticky: true, below: 0.7em, body + parbreak())
#let dice-block(body) = block(breakable: false, spacing: 0.9em, {
  set par(justify: false, leading: 0.75em)
  body
})
// A box that is nearly a page tall must break, or it would leave most of a page empty before it.
#let boxed(body, ..look) = layout(size => {
  let set-out = block.with(width: 100%, inset: 7pt, ..look, text(size: 9.3pt, body))
  set-out(breakable: measure(width: size.width, set-out()).height > 75mm)
})
#let example-block(body) = block(spacing: 1.1em, boxed(body, fill: rgb("#f1f5f9"), stroke: (left: 1.5pt + accent)))
// Dashed, so that it is told from the rules in black and white too.
#let ruling-block(body) = block(spacing: 1.1em, boxed(body, stroke: (paint: dawn, thickness: 0.6pt, dash: "dashed")))

#let picture-image(path, alt) = block(below: 1.4em, image(path, alt: alt, width: 100%))
#let chart-image(path, alt) = image(path, alt: alt, width: 100%)
#let sack-image(path, alt) = image(path, alt: alt, width: 14mm)
#let die-image(path, alt) = box(baseline: 0.27em, inset: (right: 1pt), image(path, alt: alt, width: 1.2em))

// Paper has no links, so each gives the number of its page.
#let page-of(target) = context {
  let number = locate(target).page()
  text(fill: soft, size: 0.85em)[ (p.~#number)]
}

#let cover = page(paper: "a5", margin: (x: 12mm, top: 34mm, bottom: 18mm), header: none, footer: none, {
  set align(center)
  set text(font: "Alegreya", fill: night, size: 11pt)
  show title: display.with(size: 68pt, tracking: 0.06em)
  title[Ice]
  v(-8mm)
  text(size: 14pt, style: "italic")[A story game by Christopher Weeks]
  v(14mm)
  image("cover.svg", width: 100%, height: 55mm, fit: "cover", alt: "The sun rises beside an angel’s head of crystal.")
  v(1fr)
  [An unofficial retelling, with worked examples and our rulings]
})

#let running-head = context {
  let number = here().page()
  let chapters = query(heading.where(level: 1)).filter(one => one.location().page() <= number)
  if chapters != () and chapters.last().location().page() != number {
    set align(if calc.odd(number) { right } else { left })
    display(size: 8pt, fill: soft, tracking: 0.04em, chapters.last().body)
  }
}

#let folio = context {
  set align(if calc.odd(here().page()) { right } else { left })
  text(size: 9pt, fill: soft, counter(page).display())
}

#let book(body) = {
  set document(
    title: "Ice",
    description: "An unofficial retelling of the story game by Christopher Weeks",
  )
  set text(font: ("Alegreya", "Alegreya Extended"), size: 10pt, lang: "en", region: "GB", number-type: "lining")
  set par(justify: true, leading: 0.6em, spacing: 1.05em)
  set page(paper: "a5", margin: (inside: 17mm, outside: 14mm, top: 17mm, bottom: 16mm))
  set list(indent: 0.5em, marker: text(fill: accent)[•])
  set enum(indent: 0.3em)
  show terms.item: it => block(breakable: false, spacing: 1em, {
    block(below: 0.6em, strong(it.term))
    pad(left: 1em, it.description)
  })

  show heading: set text(font: "Marcellus", weight: 400, fill: night, hyphenate: false)
  show heading: set par(justify: false)
  show heading: set block(above: 1.5em, below: 0.7em)
  show heading.where(level: 1): set text(size: 23pt)
  show heading.where(level: 1): it => pagebreak(weak: true) + align(center, it)
  show heading.where(level: 1): set block(below: 0.8em)
  show heading.where(level: 2): set text(size: 13.5pt)
  show heading.where(level: 3): set text(size: 11pt, fill: accent)

  set table(inset: (x: 4pt, y: 4pt), stroke: (_, y) => (bottom: 0.4pt + luma(190)))
  set table.hline(stroke: 0.6pt + soft)
  show table: set text(size: 9.2pt, hyphenate: false)
  show table: set par(justify: false)
  show table.cell: set align(left + horizon)
  show table.cell.where(y: 0): set text(weight: 700)
  set figure(numbering: none)
  show figure: set block(spacing: 1.2em)
  set figure.caption(position: top)
  show figure.caption: set text(size: 9.2pt, style: "italic")
  show quote.where(block: true): it => block(inset: (left: 1em, y: 2pt), stroke: (left: 0.5pt + accent), emph(it.body))

  show link: it => {
    it
    if type(it.dest) == str and it.body != [#it.dest] {
      footnote(it.dest)
    }
  }
  show footnote.entry: set text(size: 7.5pt, fill: soft)

  cover
  page(align(bottom, {
    set par(justify: false)
    [
      This is not the author’s text. It tells his rules in other words, and adds examples and advice. Where the
      original leaves a question open, our answer is marked “Our ruling”.

      The site has these rules with dice to try, a lesson, a roller, and character sheets to print: \
      #link(site, text(site))
    ]
  }))
  set page(header: running-head, footer: folio, numbering: "1")
  {
    show outline.entry: set block(above: 1.15em)
    show outline.entry: set text(size: 11pt)
    set outline.entry(fill: repeat(gap: 0.4em, text(fill: soft)[.]))
    outline(title: [Contents], depth: 1)
  }
  body
  [#metadata(none) <end>]
  context for _ in range(calc.rem-euclid(-locate(<end>).page(), 4)) {
    page(header: none, display(size: 13.5pt, fill: night)[Notes])
  }
}
