package inspector_test

import (
	"testing"

	"hebt/editor/inspector"
	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/nodelib"
)

func BenchmarkSelect(b *testing.B) {
	panel := paneltest.Show(b, 260, 400, inspector.New)
	nodes := []*model.Node{panel.Nodes(nodelib.Parallel)[0], panel.Nodes(nodelib.Check)[0]}
	for i := 0; b.Loop(); i++ {
		panel.WS.Select(nodes[i%2].ID)
	}
}
