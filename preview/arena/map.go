package arena

import (
	"math"
	"slices"
)

// Tile is what stands on one square of the map.
type Tile byte

// Walls and cover both stop people, sight and shots.
const (
	Floor Tile = '.'
	Wall  Tile = '#'
	Cover Tile = 'o'
)

// Route is a round that guards walk. The last point leads back to the first.
type Route struct {
	Name   string
	Points []Vec
}

// Place is a spot that orders can name. All but the start are the middles of rooms.
type Place struct {
	Name string
	At   Vec
}

// Map is the level. It never changes, and so is safe for concurrent use; do not write to it.
type Map struct {
	Width, Height int // in tiles
	Routes        []Route
	Places        []Place // the first is where the player starts

	rows []string
}

// NewMap returns the arena's level.
func NewMap() *Map {
	rows := []string{
		"##############################################",
		"#.....#...........#...............#..........#",
		"#.....#...........#...............#..........#",
		"#..o......oo..........o.......o........oo....#",
		"#.....................o.......o..............#",
		"#.....#...........#...............#..........#",
		"#.....#.......o...#......ooo......####..######",
		"#.....#.......o...#...............#..........#",
		"#.oo..#...........#...............#..........#",
		"#.........o...........o.......o.......o..o...#",
		"#.........o...........o.......o..............#",
		"#.....#...........#...............#..........#",
		"##############################################",
	}
	round := func(name string, cells ...cell) Route {
		r := Route{Name: name}
		for _, c := range cells {
			r.Points = append(r.Points, c.centre())
		}
		return r
	}
	return &Map{
		Width: len(rows[0]), Height: len(rows), rows: rows,
		Routes: []Route{
			round("yard", cell{8, 1}, cell{16, 1}, cell{16, 11}, cell{8, 11}),
			round("hall", cell{32, 11}, cell{20, 11}, cell{20, 1}, cell{32, 1}),
			round("vault", cell{43, 1}, cell{36, 2}, cell{39, 7}, cell{43, 11}, cell{36, 11}, cell{38, 5}),
			round("doors", cell{28, 4}, cell{36, 4}, cell{36, 9}, cell{28, 8}, cell{16, 9}, cell{16, 4}),
		},
		Places: []Place{
			{"gate", cell{2, 6}.centre()}, {"yard", cell{11, 6}.centre()}, {"hall", cell{26, 8}.centre()},
			{"vault", cell{42, 3}.centre()}, {"store", cell{40, 10}.centre()},
		},
	}
}

// Tile returns the tile in a column and a row. All is wall outside the map.
func (m *Map) Tile(x, y int) Tile {
	if x < 0 || y < 0 || x >= m.Width || y >= m.Height {
		return Wall
	}
	return Tile(m.rows[y][x])
}

func (m *Map) place(name string) (Vec, bool) {
	if i := slices.IndexFunc(m.Places, func(p Place) bool { return p.Name == name }); i >= 0 {
		return m.Places[i].At, true
	}
	return Vec{}, false
}

type cell struct{ x, y int }

func cellAt(v Vec) cell { return cell{int(math.Floor(v.X)), int(math.Floor(v.Y))} }

func (c cell) centre() Vec { return Vec{float64(c.x) + 0.5, float64(c.y) + 0.5} }

func (m *Map) open(c cell) bool { return m.Tile(c.x, c.y) == Floor }

// reach returns how far a ray goes along a unit vector before it meets a wall or cover, up to most.
func (m *Map) reach(from, direction Vec, most float64) float64 {
	c := cellAt(from)
	stepX, nextX, strideX := crossings(from.X, direction.X)
	stepY, nextY, strideY := crossings(from.Y, direction.Y)
	gone := 0.0
	for gone < most && m.open(c) {
		if nextX < nextY {
			gone, nextX, c.x = nextX, nextX+strideX, c.x+stepX
		} else {
			gone, nextY, c.y = nextY, nextY+strideY, c.y+stepY
		}
	}
	return min(gone, most)
}

// crossings tells, for one axis, which way a ray goes, and how far to the first grid line and between lines.
func crossings(at, direction float64) (step int, first, stride float64) {
	switch within := at - math.Floor(at); {
	case direction > 0:
		return 1, (1 - within) / direction, 1 / direction
	case direction < 0:
		return -1, within / -direction, 1 / -direction
	}
	return 0, math.Inf(1), 0
}

func (m *Map) inSight(from, to Vec) bool {
	distance := from.Distance(to)
	return m.reach(from, to.Minus(from).unit(), distance) >= distance
}
