package manual

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
)

// Contents is the page that lists the others.
const Contents = "README.md"

// book is all the pages.
type book struct {
	files    fs.FS
	pages    map[string]*page
	chapters []chapter
}

// chapter is a heading of the contents, with the pages that are listed under it.
type chapter struct {
	title string
	pages []*page
}

// place is a passage of a page: a block, or a row of a table.
type place struct {
	page       *page
	block, row int
}

func readBook(files fs.FS) *book {
	b := &book{files: files, pages: map[string]*page{}}
	names, _ := fs.Glob(files, "*.md") // Only a bad pattern fails.
	for _, name := range names {
		if source, err := fs.ReadFile(files, name); err == nil {
			b.pages[name] = readPage(name, source)
		}
	}
	b.arrange(names)
	return b
}

// arrange puts each page where the contents first link to it, and any others at the end.
func (b *book) arrange(names []string) {
	b.chapters = []chapter{{}}
	listed := map[string]bool{}
	list := func(link string) {
		if file, _, _ := strings.Cut(link, "#"); b.pages[file] != nil && !listed[file] {
			last := &b.chapters[len(b.chapters)-1]
			last.pages, listed[file] = append(last.pages, b.pages[file]), true
		}
	}
	list(Contents)
	for _, block := range cmp.Or(b.pages[Contents], &page{}).blocks {
		if block.kind == heading && block.level > 1 {
			b.chapters = append(b.chapters, chapter{title: plain(block.spans)})
		}
		for _, s := range slices.Concat(block.passages()...) {
			list(s.link)
		}
	}
	b.chapters = append(b.chapters, chapter{title: "More"})
	for _, name := range names {
		list(name)
	}
	b.chapters = slices.DeleteFunc(b.chapters, func(c chapter) bool { return len(c.pages) == 0 })
}

// resolve finds where a link on a page leads, if that is in the book.
func (b *book) resolve(from *page, link string) (place, bool) {
	file, anchor, _ := strings.Cut(link, "#")
	to := place{page: from}
	if file != "" {
		to.page = b.pages[file]
	}
	if to.page == nil || anchor == "" {
		return to, to.page != nil
	}
	i := slices.IndexFunc(to.page.blocks, func(b block) bool { return b.anchor == anchor })
	to.block = max(i, 0)
	return to, i >= 0
}

// hit is a section that a search has found, at the first passage with all the words.
type hit struct {
	place
	section, passage string
}

// search gives the sections whose headings have all the words, and then those whose text has.
func (b *book) search(query string) []hit {
	words := strings.Fields(strings.ToLower(query))
	var inHeadings, inText []hit
	for _, c := range b.chapters {
		for _, p := range c.pages {
			for _, h := range p.search(words) {
				if p.blocks[h.block].kind == heading {
					inHeadings = append(inHeadings, h)
				} else {
					inText = append(inText, h)
				}
			}
		}
	}
	return append(inHeadings, inText...)
}

func (p *page) search(words []string) (hits []hit) {
	section, found := p.title, false
	for i, b := range p.blocks {
		if b.kind == heading {
			section, found = plain(b.spans), false
		}
		for row, spans := range b.passages() {
			passage := plain(spans)
			lower := strings.ToLower(passage)
			if !found && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(lower, word) }) {
				hits, found = append(hits, hit{place{p, i, row}, section, passage}), true
			}
		}
	}
	return hits
}
