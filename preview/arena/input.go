package arena

import "strings"

// Input is the keys that the player holds. Fire aims at the nearest guard in sight, or else straight ahead.
type Input struct{ Up, Down, Left, Right, Fire, Reload bool }

type key struct {
	name string
	held *bool
}

func (in *Input) keys() []key {
	return []key{{"up", &in.Up}, {"down", &in.Down}, {"left", &in.Left}, {"right", &in.Right}, {"fire", &in.Fire}, {"reload", &in.Reload}}
}

// Order spells the input as an order in a scenario's player list: "hold up fire", or "stop" for no keys.
func (in Input) Order() string {
	words := []string{"hold"}
	for _, k := range in.keys() {
		if *k.held {
			words = append(words, k.name)
		}
	}
	if len(words) == 1 {
		return "stop"
	}
	return strings.Join(words, " ")
}

func (in Input) direction() (d Vec) {
	if in.Up {
		d.Y--
	}
	if in.Down {
		d.Y++
	}
	if in.Left {
		d.X--
	}
	if in.Right {
		d.X++
	}
	return d.unit()
}
