package manual

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// span is a stretch of text in one style.
type span struct {
	text, link         string
	bold, italic, code bool
}

type blockKind int

const (
	prose blockKind = iota
	heading
	listing
	table
	picture
)

// block is a part of a page that starts on a line of its own.
type block struct {
	kind   blockKind
	spans  []span     // a listing's text, or a picture's description
	rows   [][][]span // a table's cells, the headings first
	level  int        // of a heading
	anchor string     // of a heading
	depth  int        // in lists and quotations
	marker string     // the bullet or number of the item that it starts
	source string     // of a picture
}

// page is one Markdown file.
type page struct {
	file, title string
	blocks      []block
}

type pageReader struct {
	*page
	source  []byte
	anchors map[string]int
	marker  string // for the next block
}

func readPage(file string, source []byte) *page {
	r := pageReader{page: &page{file: file, title: file}, source: source, anchors: map[string]int{}}
	r.readInside(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)), 0)
	if len(r.blocks) > 0 && r.blocks[0].kind == heading {
		r.title = plain(r.blocks[0].spans)
	}
	return r.page
}

func (r *pageReader) add(depth int, b block) {
	b.depth, b.marker, r.marker = depth, r.marker, ""
	r.blocks = append(r.blocks, b)
}

func (r *pageReader) readInside(parent ast.Node, depth int) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Heading:
			spans := r.spans(n, span{bold: true})
			r.add(depth, block{kind: heading, level: n.Level, spans: spans, anchor: r.freeAnchor(plain(spans))})
		case *ast.Paragraph, *ast.TextBlock:
			r.readParagraph(n, depth)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			r.add(depth, block{kind: listing, spans: []span{{text: strings.TrimRight(string(n.Lines().Value(r.source)), "\n")}}})
		case *ast.List:
			r.readList(n, depth)
		case *ast.Blockquote:
			r.readInside(n, depth+1)
		case *tables.Table:
			r.readTable(n, depth)
		}
	}
}

// readParagraph puts the paragraph's pictures after its words.
func (r *pageReader) readParagraph(n ast.Node, depth int) {
	if spans := r.spans(n, span{}); strings.TrimSpace(plain(spans)) != "" {
		r.add(depth, block{spans: spans})
	}
	for part := n.FirstChild(); part != nil; part = part.NextSibling() {
		if image, ok := part.(*ast.Image); ok {
			r.add(depth, block{kind: picture, source: string(image.Destination), spans: r.spans(image, span{})})
		}
	}
}

func (r *pageReader) readList(list *ast.List, depth int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		if r.marker = "•"; list.IsOrdered() {
			r.marker = fmt.Sprintf("%d.", number)
			number++
		}
		r.readInside(item, depth+1)
	}
}

func (r *pageReader) readTable(n ast.Node, depth int) {
	b := block{kind: table}
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]span
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.spans(cell, span{bold: len(b.rows) == 0}))
		}
		b.rows = append(b.rows, cells)
	}
	r.add(depth, b)
}

func (r *pageReader) spans(parent ast.Node, outer span) (spans []span) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		s := outer
		switch n := n.(type) {
		case *ast.Text:
			if s.text = string(n.Value(r.source)); !s.code {
				s.text = html.UnescapeString(string(util.UnescapePunctuations([]byte(s.text))))
			}
			if s.text = strings.ReplaceAll(s.text, "\n", " "); n.SoftLineBreak() || n.HardLineBreak() {
				s.text += " "
			}
			spans = append(spans, s)
		case *ast.AutoLink:
			s.text, s.link = string(n.Label(r.source)), string(n.URL(r.source))
			spans = append(spans, s)
		case *ast.CodeSpan:
			s.code = true
		case *ast.Emphasis:
			s.bold, s.italic = s.bold || n.Level > 1, s.italic || n.Level == 1
		case *ast.Link:
			s.link = string(n.Destination)
		case *ast.Image:
			continue
		}
		spans = append(spans, r.spans(n, s)...)
	}
	return spans
}

func (r *pageReader) freeAnchor(title string) string {
	anchor := Anchor(title)
	if r.anchors[anchor]++; r.anchors[anchor] > 1 {
		return fmt.Sprintf("%s-%d", anchor, r.anchors[anchor]-1)
	}
	return anchor
}

// Anchor returns what follows the # in a link to a heading. It is the one that GitHub gives.
func Anchor(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
}

func plain(spans []span) string {
	var all strings.Builder
	for _, s := range spans {
		all.WriteString(s.text)
	}
	return all.String()
}

// passages returns the block's spans, as one passage or as one for each row of a table.
func (b block) passages() [][]span {
	if b.kind != table {
		return [][]span{b.spans}
	}
	passages := make([][]span, len(b.rows))
	for i, row := range b.rows {
		for _, cell := range row {
			passages[i] = append(append(passages[i], cell...), span{text: "  "})
		}
	}
	return passages
}
