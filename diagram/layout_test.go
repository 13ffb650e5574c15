package diagram

import (
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"hebt/model"
	"hebt/nodelib"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func monospace(text string, size float32, _ bool) float32 {
	return 0.6 * size * float32(utf8.RuneCountInString(text))
}

func layOut(t *model.Tree) *Layout { return NewLayouter(monospace).Layout(nodelib.NewCatalog(), t, "") }

func node(id, kind string, children ...*model.Node) *model.Node {
	return &model.Node{ID: model.ID(id), Type: kind, Children: children}
}

func anyTree(t *rapid.T) *model.Tree {
	count := 0
	var grow func(depth int) *model.Node
	grow = func(depth int) *model.Node {
		count++
		n := node(fmt.Sprint("n", count), "succeed")
		n.Label = strings.Repeat("m", rapid.IntRange(0, 40).Draw(t, "label"))
		n.Branch = strings.Repeat("B", rapid.IntRange(0, 30).Draw(t, "branch"))
		if rapid.IntRange(0, 4).Draw(t, "pinned") == 4 {
			n.Offset = &model.Point{X: rapid.Float32Range(-500, 500).Draw(t, "x"), Y: rapid.Float32Range(-500, 500).Draw(t, "y")}
		}
		for range rapid.IntRange(0, min(depth, 4)).Draw(t, "children") {
			n.Type = rapid.SampledFrom([]string{"selector", "sequence"}).Draw(t, "type")
			n.Children = append(n.Children, grow(depth-1))
		}
		return n
	}
	tree := &model.Tree{Root: grow(5), TopDown: rapid.Bool().Draw(t, "top-down")}
	for range rapid.IntRange(0, 3).Draw(t, "loose") {
		tree.Loose = append(tree.Loose, grow(2))
	}
	return tree
}

func TestNothingOverlapsAndPictureAgreesWithOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := anyTree(t)
		l := layOut(tree)
		boxes := l.Visible(nil, everywhere())
		if len(boxes) != tree.Size() {
			t.Fatalf("%d boxes for %d nodes", len(boxes), tree.Size())
		}
		for i, a := range boxes {
			if a.Rect.Overlaps(l.Start) || l.Bounds.Union(a.extent()) != l.Bounds {
				t.Fatalf("%s covers the start marker or is out of bounds", a.Node.ID)
			}
			for _, b := range boxes[i+1:] {
				if p, q := a.parts(), b.parts(); p[0].Overlaps(q[0]) || p[0].Overlaps(q[1]) || p[1].Overlaps(q[0]) || p[1].Overlaps(q[1]) {
					t.Fatalf("%s at %v covers %s at %v", a.Node.ID, a.extent(), b.Node.ID, b.extent())
				}
				if a.Parent != nil && a.Parent == b.Parent && l.turn(a.Rect.Max).Y > l.turn(b.Rect.Min).Y {
					t.Fatalf("%s is drawn after its later sibling %s", a.Node.ID, b.Node.ID)
				}
			}
		}
	})
}

func TestTheIndexFindsJustWhatIsThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := layOut(anyTree(t))
		corner := Point{rapid.Float32Range(-300, 900).Draw(t, "x"), rapid.Float32Range(-600, 600).Draw(t, "y")}
		area := Around(corner, 150)
		found := map[model.ID]bool{}
		for _, b := range l.Visible(nil, area) {
			found[b.Node.ID] = true
		}
		for _, b := range l.Visible(nil, everywhere()) {
			if b.extent().Overlaps(area) && !found[b.Node.ID] {
				t.Fatalf("missed %s", b.Node.ID)
			}
			if hit := l.HitAt(b.Rect.Centre(), 7); hit != (Hit{OnNode, b.Node.ID}) {
				t.Fatalf("the middle of %s hits %v", b.Node.ID, hit)
			}
			if byID, _ := l.Box(b.Node.ID); byID != b {
				t.Fatalf("Box gives %v, Visible %v", byID, b)
			}
		}
	})
}

func TestAnyDropKeepsEveryNodeAndLaysOutAsIfAfresh(t *testing.T) {
	catalog := nodelib.NewCatalog()
	rapid.Check(t, func(t *rapid.T) {
		tree, layouter := anyTree(t), NewLayouter(monospace)
		for range 6 {
			l := layouter.Layout(catalog, tree, "")
			boxes := l.Visible(nil, everywhere())
			for i, fresh := range layOut(tree).Visible(nil, everywhere()) {
				if fresh.Rect != boxes[i].Rect {
					t.Fatalf("%s is at %v, but afresh at %v", fresh.Node.ID, boxes[i].Rect, fresh.Rect)
				}
			}
			one, other := boxes[rapid.IntRange(0, len(boxes)-1).Draw(t, "one")], boxes[rapid.IntRange(0, len(boxes)-1).Draw(t, "other")]
			at := other.Rect.Min.Add(Point{rapid.Float32Range(-90, 90).Draw(t, "x"), rapid.Float32Range(-40, 70).Draw(t, "y")})
			kind := catalog.Node(rapid.SampledFrom([]string{"loop", "selector", "wait"}).Draw(t, "kind"))
			drops := []Drop{l.DropNew(model.NewNode(kind), kind, at), l.AddNew(model.NewNode(kind), kind, one.Node.ID),
				l.DropMoved([]model.ID{one.Node.ID}, at.Sub(one.Rect.Centre()), at), l.Connect(one.Node.ID, other.Node.ID),
				l.MakeRoot(one.Node.ID), l.Cut(one.Node.ID, layouter)}
			which, want := rapid.IntRange(0, len(drops)-1).Draw(t, "drop"), tree.Size()
			if which < 2 {
				want++
			}
			if d := drops[which]; d.Edit != nil {
				tree = d.Edit(tree)
			} else if d.Words == "" {
				t.Fatal("refused without a reason")
			}
			if tree.Size() != want {
				t.Fatalf("%q leaves %d nodes, want %d", drops[which].Label, tree.Size(), want)
			}
		}
	})
}

func TestCuttingALinkMovesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := anyTree(t).Tidy("").Copy()
		tree.Loose = nil
		l := layOut(tree)
		boxes := l.Visible(nil, everywhere())
		cut := boxes[rapid.IntRange(0, len(boxes)-1).Draw(t, "cut")]
		after := layOut(l.Cut(cut.Node.ID, NewLayouter(monospace)).Edit(tree))
		for _, b := range boxes {
			if now, _ := after.Box(b.Node.ID); now.Rect != b.Rect {
				t.Fatalf("cutting %s moved %s from %v to %v", cut.Node.ID, b.Node.ID, b.Rect, now.Rect)
			}
		}
	})
}

func TestAShallowSiblingTucksInBesideADeepFan(t *testing.T) {
	fan := node("fan", "sequence")
	for i := range 10 {
		fan.Children = append(fan.Children, node(fmt.Sprint(i), "fail"))
	}
	l := layOut(&model.Tree{Root: node("root", "sequence", node("deep", "loop", fan), node("leaf", "fail"))})
	deep, _ := l.Box("deep")
	if leaf, _ := l.Box("leaf"); leaf.Rect.Min.Y != deep.Rect.Max.Y+siblingGap {
		t.Errorf("the leaf is at %v, not just under %v", leaf.Rect, deep.Rect)
	}
}

func TestFaces(t *testing.T) {
	folded := node("folded", "sequence", node("a", "loop", node("b", "fail")))
	folded.Collapsed = true
	long, off := node("long", "fail"), node("off", "fail")
	long.Label, off.Disabled = strings.Repeat("word\n", 5000), true
	l := layOut(&model.Tree{Root: node("root", "sequence", folded, long, off)})
	if b, _ := l.Nearest("b"); b.Node != folded || b.Detail != "2 nodes folded" || l.Count() != 4 {
		t.Errorf("a folded node leads to %s, which reads %q, of %d", b.Node.ID, b.Detail, l.Count())
	}
	if b, _ := l.Box("long"); !b.Cut || !strings.HasPrefix(b.Title, "word word") || !strings.HasSuffix(b.Title, "…") || b.Rect.Size().X > 310 {
		t.Errorf("a long title reads %q in %v", b.Title, b.Rect)
	}
	if b, _ := l.Box("off"); b.Detail != "disabled" {
		t.Errorf("a disabled node reads %q", b.Detail)
	}
}

func TestAnAbsurdOffsetIsIgnored(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), -1e30} {
		child := node("child", "fail")
		child.Offset = &model.Point{X: float32(x), Y: float32(x)}
		if size := layOut(&model.Tree{Root: node("root", "loop", child)}).Bounds.Size(); !(size.X < 500 && size.Y < 100) {
			t.Errorf("an offset of %v gives a picture of %v", x, size)
		}
	}
}

func TestAnEditMeasuresOnlyWhatChanged(t *testing.T) {
	var measured []string
	layouter := NewLayouter(func(text string, size float32, bold bool) float32 {
		measured = append(measured, text)
		return monospace(text, size, bold)
	})
	catalog, tree := nodelib.NewCatalog(), &model.Tree{Root: bushy(1000)}
	layouter.Layout(catalog, tree, "")
	measured = nil
	for i := range 2000 {
		tree = tree.Update("999", func(n *model.Node) { n.Label = fmt.Sprint("new ", i) })
		layouter.Layout(catalog, tree, "")
	}
	if len(measured) > 3*2000 || len(layouter.shapes) > 4100 {
		t.Errorf("2000 edits took %d measurements and left %d shapes", len(measured), len(layouter.shapes))
	}
}

// bushy makes a tree of that many nodes, with four children to a parent.
func bushy(size int) *model.Node {
	nodes := make([]*model.Node, size)
	for i := range nodes {
		nodes[i] = node(fmt.Sprint(i), "succeed")
		if i > 0 {
			parent := nodes[(i-1)/4]
			parent.Type, parent.Children = "selector", append(parent.Children, nodes[i])
		}
	}
	return nodes[0]
}

func BenchmarkLayout(b *testing.B) {
	catalog := nodelib.NewCatalog()
	for _, size := range []int{100, 1000, 10000} {
		tree := &model.Tree{Root: bushy(size)}
		b.Run(fmt.Sprint("first/", size), func(b *testing.B) {
			for b.Loop() {
				NewLayouter(monospace).Layout(catalog, tree, "")
			}
		})
	}
}
