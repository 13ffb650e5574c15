package packed

import (
	"encoding/binary"
	"math"

	"hebt/engine"
)

// A decoder shares this many texts, of up to this many bytes, between the frames that it reads.
const mostShared, longestShared = 1024, 128

// Decoder reads frames. The zero Decoder is ready for use.
type Decoder struct {
	rest   []byte
	failed bool
	texts  map[string]string
}

// Tick returns the tick of a frame's bytes.
func Tick(b []byte) int64 {
	tick, _ := binary.Varint(b)
	return tick
}

// Decode reads what Append wrote into f, reusing its lists. It reports false for any other bytes.
func (d *Decoder) Decode(b []byte, f *engine.Frame) bool {
	d.rest, d.failed = b, false
	f.Tick, f.Time, f.Agent, f.Name = integer[int64](d), integer[int64](d), integer[int](d), d.text()
	f.Status, f.Removed, f.Preset = engine.Status(d.byte()), d.byte() != 0, d.text()
	list(d, &f.Levels, (*Decoder).level)
	list(d, &f.Outside, (*Decoder).hint)
	list(d, &f.Events, (*Decoder).event)
	f.Earlier = integer[int](d)
	list(d, &f.Values, (*Decoder).value)
	list(d, &f.Blackboard, func(d *Decoder, e *engine.Entry) {
		e.Key = d.text()
		d.value(&e.Value)
	})
	return !d.failed && len(d.rest) == 0
}

func (d *Decoder) fail() { d.rest, d.failed = nil, true }

func (d *Decoder) take(n int) []byte {
	if n < 0 || n > len(d.rest) {
		d.fail()
		return nil
	}
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}

func (d *Decoder) byte() byte {
	if b := d.take(1); b != nil {
		return b[0]
	}
	return 0
}

func integer[T int | int32 | int64 | uint16](d *Decoder) T {
	n, size := binary.Varint(d.rest)
	if size <= 0 || int64(T(n)) != n {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return T(n)
}

func (d *Decoder) text() string {
	b := d.take(integer[int](d))
	if len(b) == 0 {
		return ""
	}
	s, known := d.texts[string(b)]
	if !known {
		if s = string(b); len(d.texts) < mostShared && len(s) <= longestShared {
			if d.texts == nil {
				d.texts = map[string]string{}
			}
			d.texts[s] = s
		}
	}
	return s
}

// list grows only as items are really read, so a false count costs nothing.
func list[T any](d *Decoder, into *[]T, read func(*Decoder, *T)) {
	count, items := integer[int](d), (*into)[:0]
	if count < 0 || count > len(d.rest) {
		d.fail()
	}
	for i := 0; i < count && !d.failed; i++ {
		if i < cap(items) {
			items = items[:i+1]
		} else {
			var item T
			items = append(items, item)
		}
		read(d, &items[i])
	}
	*into = items
}

func (d *Decoder) level(l *engine.LevelFrame) {
	l.Tree, l.Table = d.text(), integer[int](d)
	l.Status, l.Ticked, l.Restarted, l.Held = engine.Status(d.byte()), d.byte() != 0, d.byte() != 0, d.byte() != 0
	list(d, &l.Hints, (*Decoder).hint)
	list(d, &l.Changes, func(d *Decoder, c *engine.HintChange) {
		d.hint(&c.Hint)
		c.Was = engine.HintState(d.byte())
	})
	list(d, &l.Sending, (*Decoder).hint)
	list(d, &l.Running, func(d *Decoder, node *int32) { *node = integer[int32](d) })
}

func (d *Decoder) hint(h *engine.Hint) {
	h.Name, h.State, h.Source, h.Tree = d.text(), engine.HintState(d.byte()), engine.Source(d.byte()), d.text()
	h.Node, h.Level, h.Agent, h.To = integer[int32](d), integer[int](d), integer[int](d), d.text()
}

func (d *Decoder) event(e *engine.Event) {
	*e = engine.Event{Kind: engine.EventKind(d.byte()), By: engine.None}
	has := d.byte()
	e.Table, e.Node = integer[uint16](d), integer[int32](d)
	if has&hasLevel != 0 {
		e.Level = d.byte()
	}
	if has&hasStatus != 0 {
		e.Status = engine.Status(d.byte())
	}
	if has&hasCause != 0 {
		e.Cause, e.By = engine.Cause(d.byte()), integer[int32](d)
	}
	if has&hasDetails != 0 {
		e.At, e.Count = integer[int32](d), integer[int32](d)
	}
}

func (d *Decoder) value(v *engine.Value) {
	switch kind := d.byte(); kind {
	case valueMissing:
		*v = engine.Value{}
	case valueFalse, valueTrue:
		*v = engine.Bool(kind == valueTrue)
	case valueWhole:
		*v = engine.Number(float64(integer[int32](d)))
	case valueNumber:
		if b := d.take(8); b != nil {
			*v = engine.Number(math.Float64frombits(binary.LittleEndian.Uint64(b)))
		}
	case valueText:
		*v = engine.Text(d.text())
	default:
		d.fail()
	}
}
