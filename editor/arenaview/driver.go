package arenaview

import (
	"hebt/editor/playhead"
	"hebt/model"
	"hebt/preview/arena"
)

// driver gives the keys to the run as orders, which replay. A tick has one order, so a key that is let go in
// the tick in which it was pressed is released in the next: no tap is lost.
type driver struct {
	head *playhead.Playhead
	give func(model.Changes)
	// later calls back once the playhead's listeners have all been told.
	later func(func())

	wanted, given arena.Input
	givenAt       int64
}

func (d *driver) press(keys arena.Input) {
	d.wanted = keys
	if d.head.Position().Tick == d.givenAt {
		g := d.given
		keys = arena.Input{Up: keys.Up || g.Up, Down: keys.Down || g.Down, Left: keys.Left || g.Left,
			Right: keys.Right || g.Right, Fire: keys.Fire || g.Fire, Reload: keys.Reload || g.Reload}
	}
	if keys != d.given {
		d.given, d.givenAt = keys, d.head.Position().Tick
		d.give(model.Changes{Player: []string{keys.Order()}})
	}
}

func (d *driver) owes() bool { return d.wanted != d.given && d.head.Position().Tick > d.givenAt }

// catchUp gives the release that had to wait.
func (d *driver) catchUp() {
	if d.owes() {
		d.later(func() {
			if d.owes() {
				d.press(d.wanted)
			}
		})
	}
}

func (d *driver) forget() { d.wanted, d.given = arena.Input{}, arena.Input{} }
