package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview"
)

// blackboard is the panel of an agent's keys and values.
type blackboard struct {
	content fyne.CanvasObject
	caption *kit.Text
	table   *fyne.Container
	keys    []string
	values  []*kit.Text
}

func newBlackboard() *blackboard {
	b := &blackboard{caption: kit.NewText("", kit.Muted()), table: container.New(layout.NewFormLayout())}
	margin := layout.NewCustomPaddedLayout(kit.Margin/2, kit.Margin/2, kit.Margin, kit.Margin)
	b.content = container.NewBorder(container.New(margin, b.caption), nil, nil, nil, container.NewVScroll(kit.Inset(b.table)))
	return b
}

// show takes nil for no run.
func (b *blackboard) show(f *engine.Frame) {
	var entries []engine.Entry
	switch {
	case f == nil:
		b.caption.SetText("Press Play (F5) to see what the agent remembers.")
	case len(f.Blackboard) == 0:
		b.caption.SetText("The blackboard of " + f.Name + " is empty. Set, Add and Broadcast nodes write to it.")
	default:
		b.caption.SetText(fmt.Sprintf("The blackboard of %s after tick %d", f.Name, f.Tick))
		entries = f.Blackboard
	}
	if !slices.EqualFunc(b.keys, entries, func(key string, e engine.Entry) bool { return key == e.Key }) {
		b.rebuild(entries)
	}
	for i, e := range entries {
		b.values[i].SetText(preview.Spell(e.Value))
	}
}

func (b *blackboard) rebuild(entries []engine.Entry) {
	b.keys, b.values, b.table.Objects = nil, nil, nil
	for _, e := range entries {
		key, value := kit.NewText(e.Key, kit.Whole()), kit.NewText("", kit.Coloured(look.ColourData))
		b.keys, b.values = append(b.keys, e.Key), append(b.values, value)
		b.table.Objects = append(b.table.Objects, container.New(layout.NewCustomPaddedLayout(0, 0, 0, 2*kit.Margin), key), value)
	}
	b.content.Refresh()
}
