package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/engine"
	"hebt/nodelib"
	"hebt/preview"
)

// blackboard is the panel of an agent's keys and values.
type blackboard struct {
	player  *Player
	layer   *kit.Layer
	content fyne.CanvasObject
	caption *kit.Text
	table   *fyne.Container
	keys    []string
	rows    map[string]keyRow

	adder            *fyne.Container
	newKey, newValue cell
	add              *kit.IconButton
}

type keyRow struct {
	content fyne.CanvasObject
	value   cell
	remove  *kit.IconButton
}

func keyColumns() []float32 { return []float32{200, 200, 56} }

func newBlackboard(p *Player, layer *kit.Layer) *blackboard {
	b := &blackboard{player: p, layer: layer, caption: kit.NewText("", kit.Muted()), table: kit.Column(3)}
	b.newKey = newCell(p, "A new key", func(string) {})
	b.newValue = newCell(p, "Its value", func(string) {
		if strings.TrimSpace(b.newKey.Text) != "" {
			b.addKey()
		}
	})
	b.add = kit.NewTextButton(layer, "", "Add", "Put the key on the blackboard", func() {
		if b.newValue.Dirty() && b.newKey.Text != "" {
			b.newValue.Flush()
		} else if b.newKey.Text+b.newValue.Text != "" {
			b.addKey()
		} else {
			p.canvas().Focus(b.newKey.Field)
		}
	})
	b.adder = tableRow(keyColumns(), b.newKey.Field, b.newValue.Field, b.add)
	b.content = captioned(b.caption, kit.Column(3, b.table, b.adder))
	return b
}

func (b *blackboard) addKey() {
	key, value := strings.TrimSpace(b.newKey.Text), strings.TrimSpace(b.newValue.Text)
	if key == "" || value == "" {
		b.player.ws.Say("Give the key a name and a value, such as true, 3 or a word.")
	} else if b.set(key, value) {
		b.newKey.SetValue("")
		b.newValue.SetValue("")
	}
}

// set removes a key that is given no value, and refuses one that its declaration does not allow.
func (b *blackboard) set(key, typed string) bool {
	p, value := b.player, nodelib.Guess(typed)
	if typed == "" {
		value = nodelib.Value{Kind: nodelib.Structure, Text: "null"}
	} else if declared := nodelib.FindParam(p.ws.Project().Catalog().Keys(), key); declared != nil {
		if _, err := declared.Literal(value); err != nil {
			p.ws.Say(fmt.Sprintf("That was not set: %s %v.", key, err))
			p.show()
			return false
		}
	}
	p.setKey(key, value)
	return true
}

func (b *blackboard) show() {
	p, f, values := b.player, b.player.head.Frame(), b.player.standing.Blackboard
	if f != nil && p.event != playhead.WholeTick {
		values = partWay(values, f, p.event)
	}
	if h := p.head.Position().History; h != nil {
		values = withoutCounts(values, h.Tables())
	}
	switch {
	case f == nil && p.game != nil:
		b.caption.SetText("The game has sent no tick of this agent yet.")
	case f == nil && !p.steerable():
		b.caption.SetText("Open a tree to see what its agent remembers.")
	case f == nil:
		b.caption.SetText("What the agent starts with. Press Play (F5) to see it change.")
	case p.event != playhead.WholeTick:
		b.caption.SetText(fmt.Sprintf("The blackboard of %s part of the way through tick %d", f.Name, f.Tick))
	case len(values) == 0:
		b.caption.SetText("The blackboard of " + f.Name + " is empty. Set, Add and Broadcast nodes write to it.")
	default:
		b.caption.SetText(fmt.Sprintf("The blackboard of %s after tick %d", f.Name, f.Tick))
	}
	if keys := slices.Sorted(maps.Keys(values)); !slices.Equal(keys, b.keys) {
		b.rebuild(keys)
	}
	for key, row := range b.rows {
		row.value.show(preview.Spell(values[key]), p.takesInputs())
		enable(row.remove, p.takesInputs())
	}
	kit.ShowIf(b.adder, p.takesInputs())
}

// withoutCounts leaves out what the preview remembers in order to play foreign nodes.
func withoutCounts(all map[string]engine.Value, tables []*engine.Table) map[string]engine.Value {
	values := maps.Clone(all)
	for key := range preview.PatternKeys(tables) {
		delete(values, key)
	}
	return values
}

// partWay undoes the writes that come after an event.
func partWay(after map[string]engine.Value, f *engine.Frame, event int) map[string]engine.Value {
	values := maps.Clone(after)
	for _, e := range slices.Backward(f.Events[min(event+1, len(f.Events)):]) {
		if e.Kind == engine.EventBlackboard {
			key, was, _ := f.Change(e)
			if values[key] = was; was.IsZero() {
				delete(values, key)
			}
		}
	}
	return values
}

// rebuild keeps the rows that stay, with what is being typed in them.
func (b *blackboard) rebuild(keys []string) {
	old := b.rows
	b.keys, b.rows, b.table.Objects = keys, map[string]keyRow{}, nil
	for _, key := range keys {
		row, ok := old[key]
		if !ok {
			row.value = newCell(b.player, "", func(typed string) { b.set(key, typed) })
			row.remove = kit.NewIconButton(b.layer, "close", "Remove "+key, func() { b.set(key, "") })
			row.content = tableRow(keyColumns(), kit.NewText(key), row.value.Field, row.remove)
		}
		b.rows[key], b.table.Objects = row, append(b.table.Objects, row.content)
	}
	b.content.Refresh()
}
