package outline

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

func TestALongListIsWalkedAndTapped(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(theme.VariantDark))
	root := &model.Node{ID: "root", Type: "sequence"}
	for i := range 10_000 {
		root.Children = append(root.Children, &model.Node{ID: model.ID(fmt.Sprint(i)), Type: "succeed"})
	}
	ws := workspace.New()
	ws.Load(model.NewProject("/project", &model.Tree{Path: "main.tree.yaml", Name: "main", Root: root}))
	ws.Open("main.tree.yaml")
	o := New(ws, kit.NewLayer(), nil, func() time.Time { return time.Unix(1, 0) })
	opened := false
	o.OnOpen = func() { opened = true }
	o.Show()
	window := test.NewTempWindow(t, o)
	window.Resize(fyne.NewSize(600, 400))

	o.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	at, shown := o.Targets()["node:9998"]
	if !shown || len(o.Targets()) > 20 {
		t.Fatalf("after End it shows %v", o.Targets())
	}
	test.TapCanvas(window.Canvas(), at)
	test.TapCanvas(window.Canvas(), at)
	if ws.Selected().Node.ID != "9998" || !opened {
		t.Errorf("a double-click selects %v, and opens: %v", ws.View().Selection, opened)
	}
	if o.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft}); ws.Selected().Node != root {
		t.Errorf("Left selects %v", ws.View().Selection)
	}
}
