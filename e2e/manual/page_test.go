package manual

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"hebt/cli"
)

const repository = "../.."

// page is what the tests need of a Markdown file.
type page struct {
	name            string // from the repository's root
	headings, links []string
	spans           []string // code within a line
	blocks          []block
}

type block struct {
	heading, language, text string
	notRun                  bool
}

func readPages(t *testing.T) (pages []page) {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	stopOn(t, err)
	for _, name := range names {
		pages = append(pages, readPage(t, "docs/"+filepath.Base(name)))
	}
	return append(pages, readPage(t, "README.md"))
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(repository, name))
	stopOn(t, err)
	p, heading := page{name: name}, ""
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	stopOn(t, ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Heading:
			heading = wordsOf(n, source)
			p.headings = append(p.headings, heading)
		case *ast.Link:
			p.links = append(p.links, string(n.Destination))
		case *ast.Image:
			p.links = append(p.links, string(n.Destination))
		case *ast.CodeSpan:
			p.spans = append(p.spans, wordsOf(n, source))
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			b := block{heading: heading, text: string(n.Lines().Value(source))}
			if fenced, ok := n.(*ast.FencedCodeBlock); ok {
				b.language = string(fenced.Language(source))
			}
			if mark, ok := n.PreviousSibling().(*ast.HTMLBlock); ok {
				b.notRun = bytes.HasPrefix(mark.Lines().Value(source), []byte("<!-- not run: "))
			}
			p.blocks = append(p.blocks, b)
		}
		return ast.WalkContinue, nil
	}))
	return p
}

func wordsOf(n ast.Node, source []byte) string {
	if leaf, ok := n.(*ast.Text); ok {
		return string(leaf.Segment.Value(source))
	}
	var words strings.Builder
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		words.WriteString(wordsOf(child, source))
	}
	return words.String()
}

func stopOn(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hebt runs a command. Where that would open the editor, it only checks that the path exists.
func hebt(args ...string) (stdout, stderr string, status int) {
	var out, messages strings.Builder
	status = cli.Run(args, cli.Env{Stdout: &out, Stderr: &messages, OpenEditor: func(string) error { return nil }})
	return out.String(), messages.String(), status
}

func hebtPrints(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := hebt(args...)
	if status != 0 {
		t.Fatalf("hebt %s: exit status %d\n%s%s", strings.Join(args, " "), status, stdout, stderr)
	}
	return stdout
}
