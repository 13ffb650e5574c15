package manual

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hebt/docs"
	"hebt/editor/kit"
	"hebt/editor/paneltest"
	"hebt/nodelib"
)

func open(t *testing.T) *Viewer {
	test.NewTempApp(t)
	filler := strings.Repeat("Filler.\n\n", 60)
	v := New(fstest.MapFS{
		Contents: {Data: []byte("# Start\n\nSee [the end](guards.md#going-home) or [code](../sdk).\n\n<!-- hidden -->\n")},
		"guards.md": {Data: []byte("# Guards\n\n```\nhebt  check\n```\n\n| key | means |\n|---|---|\n| `a\\|b` | 1 &lt; 2\\* |\n\n![No picture](gone.png)\n\n" +
			filler + "| x |\n|---|\n| a Lantern, lit |\n\n" + filler + "## Going home\n\n3. Sleep\n")},
	})
	v.Open(Contents)
	t.Cleanup(v.Close)
	return v
}

func reads(t *testing.T, v *Viewer, wanted, unwanted string) {
	t.Helper()
	if words := paneltest.Words(v.sheet); !strings.Contains(words, wanted) || strings.Contains(words, unwanted) {
		t.Fatalf("want %q and not %q in: %s", wanted, unwanted, words)
	}
}

func tapText(t *testing.T, v *Viewer, words string) {
	t.Helper()
	for _, o := range test.LaidOutObjects(v.window.Content()) {
		if text, ok := o.(*canvas.Text); ok && text.Text == words {
			test.TapCanvas(v.window.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(text).AddXY(4, 8))
			return
		}
	}
	t.Fatalf("%q is not on show", words)
}

func TestALinkLeadsToItsHeadingAndBack(t *testing.T) {
	v := open(t)
	reads(t, v, "See", "hidden")
	tapText(t, v, "the end")
	reads(t, v, "Going home 3. Sleep", "Guards")
	v.window.Resize(fyne.NewSize(700, 500))
	reads(t, v, "Going home", "Guards")
	test.Tap(v.back)
	reads(t, v, "Start", "Going home")
	test.Tap(v.forward)
	reads(t, v, "Going home", "Start")
	v.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyHome})
	reads(t, v, "Guards", "Going home")
}

func TestALinkOutOfTheManualSaysWhereItLeads(t *testing.T) {
	v := open(t)
	tapText(t, v, "code")
	if words := paneltest.Words(v.window.Canvas().Overlays().Top()); !strings.Contains(words, "leads to sdk in") {
		t.Error(words)
	}
}

func TestTablesAndListingsKeepTheirText(t *testing.T) {
	v := open(t)
	test.TapCanvas(v.window.Canvas(), v.sidebar.Targets()["guards.md"])
	reads(t, v, "hebt  check key means a|b 1 < 2* No picture", "---")
	for _, o := range v.sheet.body.Objects {
		if button, ok := o.(*kit.IconButton); ok {
			test.Tap(button)
		}
	}
	if got := fyne.CurrentApp().Clipboard().Content(); got != "hebt  check\n" {
		t.Errorf("copied %q", got)
	}
}

func TestSearchShowsThePassage(t *testing.T) {
	v := open(t)
	test.Type(v.search, "LIT lantern")
	test.TapCanvas(v.window.Canvas(), v.sidebar.Targets()["hit:0"])
	reads(t, v, "a Lantern, lit", "Guards")
	test.Type(v.search, "s")
	if words := paneltest.Words(v.sidebar); !strings.Contains(words, "Nothing found") {
		t.Error(words)
	}
	v.search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	test.TapCanvas(v.window.Canvas(), v.sidebar.Targets()["guards.md#going-home"])
	reads(t, v, "Going home", "Lantern")
}

func TestAClosedWindowOpensAgain(t *testing.T) {
	v := open(t)
	v.Close()
	v.Open("guards.md")
	reads(t, v, "Guards", "Start")
}

func TestTheRealManualsLinksLeadSomewhereAndItsPagesFit(t *testing.T) {
	test.NewTempApp(t)
	b, measures := readBook(docs.Files()), newRuler()
	for _, d := range nodelib.Builtins() {
		if at, ok := b.resolve(nil, "nodes.md#"+Anchor(d.Title())); !ok || plain(at.page.blocks[at.block+1].spans) != d.Doc {
			t.Errorf("%s has no entry", d.Name)
		}
	}
	for file, p := range b.pages {
		for _, block := range p.blocks {
			for _, s := range slices.Concat(block.passages()...) {
				if _, ok := b.resolve(p, s.link); !ok && !strings.HasPrefix(s.link, "../") && !strings.Contains(s.link, "://") {
					t.Errorf("%s: %s leads nowhere", file, s.link)
				}
			}
		}
		s := setter{ruler: measures, files: b.files, width: 500}
		s.set(p)
		const lastSpace = 12
		if i := slices.IndexFunc(s.pieces, func(p *piece) bool { return p.x+p.width > s.width+lastSpace }); i >= 0 {
			t.Errorf("%s is too wide at %v", file, s.pieces[i].y)
		}
	}
}
