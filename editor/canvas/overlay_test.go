package canvas

import (
	"fmt"
	"image/color"
	"testing"

	"hebt/diagram"
	"hebt/editor/canvas/sheet"
	"hebt/editor/workspace"
	"hebt/model"
)

// writing is a surface that keeps where each text went.
type writing map[string]diagram.Rect

func (writing) Box(diagram.Rect, float32, color.NRGBA, color.NRGBA, float32) {}
func (writing) Link(diagram.Link, color.NRGBA, float32, int)                 {}
func (writing) Icon(string, diagram.Rect, color.NRGBA)                       {}
func (w writing) Sketch() diagram.Surface                                    { return w }

func (w writing) Text(text string, at diagram.Point, size float32, bold bool, _ color.NRGBA) {
	w[text] = diagram.Span(at.Sub(diagram.Point{Y: size / 2}), at.Add(diagram.Point{X: sheet.NewMeasure()(text, size, bold), Y: size / 2}))
}

func saying(notes map[model.ID]workspace.Annotation) workspace.Overlay {
	return func(_ string, id model.ID) workspace.Annotation { return notes[id] }
}

func TestOverlaysKeepEachOthersWordsInSight(t *testing.T) {
	for _, topDown := range []bool{false, true} {
		a, b := n("a", "Walk"), n("b", "Walk")
		a.Branch, a.Label = "LEFT", "Walk to the left"
		d := newDesk(t, &model.Tree{Root: n("dice", "random_selector", a, b), TopDown: topDown})
		d.ws.SetOverlay("odds", saying(map[model.ID]workspace.Annotation{"a": {LinkLabel: "100%", Tooltip: "Always."}, "b": {LinkLabel: "0%"}}))
		d.ws.SetOverlay("changes", saying(map[model.ID]workspace.Annotation{"a": {Colour: workspace.ColourSuccess, Icon: "plus", Remark: "added"}}))
		d.ws.SetOverlay("entity", saying(map[model.ID]workspace.Annotation{"a": {Colour: workspace.ColourError, Icon: "error", Remark: "no legs"}}))
		d.wantShown("no legs")
		written := writing{}
		d.board.Paint(written, &d.colours)
		for _, text := range []string{"100%", "0%", "added", "no legs"} {
			if written[text].Empty() {
				t.Errorf("top-down %v: %q is not written", topDown, text)
			}
			for other, r := range written {
				if other != text && r.Overlaps(written[text]) {
					t.Errorf("top-down %v: %q is written over %q", topDown, text, other)
				}
			}
		}
		d.moveTo(d.target("node:a"))
		if got, _ := d.board.Tooltip(); got != "no legs\nadded\nAlways." {
			t.Errorf("the tooltip is %q", got)
		}
		d.ws.SetOverlay("entity", nil)
		clear(written)
		if d.board.Paint(written, &d.colours); !written["no legs"].Empty() || written["added"].Empty() {
			t.Errorf("with one overlay taken off, the canvas has %v", written)
		}
	}
}

func TestAnOverlayIsAskedOnlyAboutWhatIsInView(t *testing.T) {
	root := n("root", "sequence")
	for i := range 1000 {
		root.Children = append(root.Children, n(fmt.Sprint("n", i), "Walk"))
	}
	d := newDesk(t, &model.Tree{Root: root})
	d.commands.ByID("view.actual-size").Try()
	asked := map[model.ID]bool{}
	d.ws.SetOverlay("count", func(_ string, id model.ID) workspace.Annotation {
		asked[id] = true
		return workspace.Annotation{}
	})
	if len(asked) == 0 || len(asked) > 200 {
		t.Errorf("it was asked about %d nodes of 1001", len(asked))
	}
}
