// Package packed turns frames into bytes and back without loss. Histories and recordings hold frames in
// this form, which docs/recordings.md specifies: a change to it needs a new version of recordings.
package packed

import (
	"encoding/binary"
	"math"

	"hebt/engine"
)

// The first byte of a value.
const (
	valueMissing = iota
	valueFalse
	valueTrue
	valueWhole
	valueNumber
	valueText
)

// The bits of an event's second byte, which say which of its rarer fields follow.
const (
	hasLevel = 1 << iota
	hasStatus
	hasCause
	hasDetails
)

// Append adds a frame's bytes to b.
func Append(b []byte, f *engine.Frame) []byte {
	b = binary.AppendVarint(binary.AppendVarint(b, f.Tick), f.Time)
	b = appendText(appendInt(b, f.Agent), f.Name)
	b = appendText(append(b, byte(f.Status), bit(f.Removed)), f.Preset)
	b = appendList(b, f.Levels, appendLevel)
	b = appendList(b, f.Outside, appendHint)
	b = appendList(b, f.Events, appendEvent)
	b = appendList(appendInt(b, f.Earlier), f.Values, appendValue)
	return appendList(b, f.Blackboard, func(b []byte, e *engine.Entry) []byte { return appendValue(appendText(b, e.Key), &e.Value) })
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

func appendInt[T int | int32](b []byte, n T) []byte { return binary.AppendVarint(b, int64(n)) }

func appendText(b []byte, s string) []byte { return append(appendInt(b, len(s)), s...) }

func appendList[T any](b []byte, list []T, appendOne func([]byte, *T) []byte) []byte {
	b = appendInt(b, len(list))
	for i := range list {
		b = appendOne(b, &list[i])
	}
	return b
}

func appendLevel(b []byte, l *engine.LevelFrame) []byte {
	b = appendInt(appendText(b, l.Tree), l.Table)
	b = append(b, byte(l.Status), bit(l.Ticked), bit(l.Restarted), bit(l.Held))
	b = appendList(b, l.Hints, appendHint)
	b = appendList(b, l.Changes, func(b []byte, c *engine.HintChange) []byte { return append(appendHint(b, &c.Hint), byte(c.Was)) })
	b = appendList(b, l.Sending, appendHint)
	return appendList(b, l.Running, func(b []byte, node *int32) []byte { return appendInt(b, *node) })
}

func appendHint(b []byte, h *engine.Hint) []byte {
	b = appendText(append(appendText(b, h.Name), byte(h.State), byte(h.Source)), h.Tree)
	return appendText(appendInt(appendInt(appendInt(b, h.Node), h.Level), h.Agent), h.To)
}

func appendEvent(b []byte, e *engine.Event) []byte {
	has := hasLevel*bit(e.Level != 0) | hasStatus*bit(e.Status != engine.Idle) |
		hasCause*bit(e.Cause != engine.CauseNone || e.By != engine.None) | hasDetails*bit(e.At != 0 || e.Count != 0)
	b = appendInt(appendInt(append(b, byte(e.Kind), has), int(e.Table)), e.Node)
	if has&hasLevel != 0 {
		b = append(b, e.Level)
	}
	if has&hasStatus != 0 {
		b = append(b, byte(e.Status))
	}
	if has&hasCause != 0 {
		b = appendInt(append(b, byte(e.Cause)), e.By)
	}
	if has&hasDetails != 0 {
		b = appendInt(appendInt(b, e.At), e.Count)
	}
	return b
}

func appendValue(b []byte, v *engine.Value) []byte {
	switch v.Kind() {
	case engine.KindBool:
		return append(b, valueFalse+bit(v.Bool()))
	case engine.KindText:
		return appendText(append(b, valueText), v.Text())
	case engine.KindNumber:
		bits := math.Float64bits(v.Number())
		if whole := int32(v.Number()); math.Float64bits(float64(whole)) == bits {
			return appendInt(append(b, valueWhole), whole)
		}
		return binary.LittleEndian.AppendUint64(append(b, valueNumber), bits)
	default:
		return append(b, valueMissing)
	}
}
