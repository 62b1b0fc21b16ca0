// The PDF's first page by itself, to be the EPUB's cover.
#import "style.typ": cover
#cover
