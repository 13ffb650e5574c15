package compile

import (
	"hebt/engine"
	"hebt/nodelib"
)

// Written returns a value of a bundle as a tree file has it, for drawing trees of which there is no file.
func Written(v engine.Value) nodelib.Value {
	switch v.Kind() {
	case engine.KindBool:
		return nodelib.Bool(v.Bool())
	case engine.KindNumber:
		return nodelib.Number(v.Number())
	case engine.KindText:
		return nodelib.Text(v.Text())
	default:
		return nodelib.Value{}
	}
}
