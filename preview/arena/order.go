package arena

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// order is one line of the player's script.
type order struct {
	verb    string
	place   Vec
	seconds float64
	guard   string
	keys    Input
}

// CheckOrder says what is wrong with an order, in a game on this map with guards of those names.
func (m *Map) CheckOrder(text string, guards []string) error {
	_, err := m.readOrder(text, guards)
	return err
}

func (m *Map) readOrder(text string, guards []string) (o order, err error) {
	verb, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	o.verb, rest = verb, strings.TrimSpace(rest)
	switch verb {
	case "start", "go":
		o.place, err = m.readPlace(rest)
	case "wait":
		if o.seconds, err = strconv.ParseFloat(rest, 64); err != nil || !(o.seconds >= 0) || math.IsInf(o.seconds, 0) {
			err = errors.New("needs a time: give 0 or more seconds, as in wait 1.5")
		}
	case "shoot", "kill", "follow":
		if o.guard = rest; !slices.Contains(guards, rest) {
			err = fmt.Errorf("names no guard: give one of %q", guards)
		}
	case "hold":
		o.keys, err = readKeys(rest)
	case "reload", "stop", "repeat":
		if rest != "" {
			err = fmt.Errorf("has words after %s: remove them", verb)
		}
	default:
		err = errors.New("is not one that the player knows: begin it with start, go, wait, shoot, kill, follow, reload, hold, stop or repeat")
	}
	if err != nil {
		return o, fmt.Errorf("the order %q %w", text, err)
	}
	return o, nil
}

func (m *Map) readPlace(text string) (Vec, error) {
	if at, ok := m.place(text); ok {
		return at, nil
	}
	column, row, _ := strings.Cut(text, " ")
	x, errX := strconv.Atoi(column)
	y, errY := strconv.Atoi(strings.TrimSpace(row))
	switch {
	case errX != nil || errY != nil:
		var names []string
		for _, p := range m.Places {
			names = append(names, p.Name)
		}
		return Vec{}, fmt.Errorf("names no place: give %s, or a column and a row with no comma, as in go 12 4", strings.Join(names, ", "))
	case x < 0 || y < 0 || x >= m.Width || y >= m.Height:
		return Vec{}, fmt.Errorf("leads off the map: give a column from 1 to %d and a row from 1 to %d", m.Width-2, m.Height-2)
	case !m.open(cell{x, y}):
		return Vec{}, errors.New("leads into a wall or cover: choose a tile of the floor")
	}
	return cell{x, y}.centre(), nil
}

func readKeys(text string) (in Input, err error) {
	keys := in.keys()
	for _, word := range strings.Split(strings.Join(strings.Fields(text), " "), " ") { // No words give one empty word.
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == word })
		if i < 0 {
			return in, errors.New("needs keys to hold: give any of up, down, left, right, fire and reload")
		}
		*keys[i].held = true
	}
	return in, nil
}

// SetInput has the player hold those keys from now on, in place of any orders.
func (g *Game) SetInput(in Input) { g.player.take([]order{{verb: "hold", keys: in}}) }

// Order replaces the player's orders, such as "go yard", "wait 2", "shoot NAME" or "repeat". If one is wrong, nothing changes.
func (g *Game) Order(orders ...string) error {
	var names []string
	for _, gd := range g.guards {
		names = append(names, gd.Name)
	}
	read := make([]order, len(orders))
	for i, text := range orders {
		var err error
		if read[i], err = g.level.readOrder(text, names); err != nil {
			return err
		}
	}
	g.player.take(read)
	return nil
}
