// Pandoc's template for the PDF.
#import "style.typ": *
#show: book

$body$
