package manual

import "hebt/editor/look"

const cellSides, cellEnds = 10, 5

func (s *setter) setTable(rows [][][]span, x, room float32) (bands []band) {
	widths := s.columnWidths(rows, room)
	for i, row := range rows {
		ground := &piece{}
		if i == 0 {
			ground = s.fill(x, s.y, room, 0, look.ColourRaised, 0)
		}
		left, height := x, float32(0)
		for column, cell := range row {
			height = max(height, s.write(cell, tableSize, left+cellSides, s.y+cellEnds, widths[column]-2*cellSides))
			left += widths[column]
		}
		ground.height = height + 2*cellEnds
		bands = append(bands, band{s.y, s.y + ground.height})
		s.y += ground.height
		s.fill(x, s.y-1, room, 1, look.ColourBorder, 0)
	}
	s.y += gap / 2
	return bands
}

// columnWidths gives each column its longest word, and shares out the rest evenly among those that want more.
// So short columns stay on one line, and only prose wraps.
func (s *setter) columnWidths(rows [][][]span, room float32) []float32 {
	const edges = 2*cellSides + 1
	widths, wanted := make([]float32, len(rows[0])), make([]float32, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			least, most := s.extent(cell, tableSize)
			widths[i], wanted[i] = max(widths[i], least+edges), max(wanted[i], most+edges)
		}
	}
	spare := room
	for _, width := range widths {
		spare -= width
	}
	if spare < 0 {
		for i := range widths {
			widths[i] *= room / (room - spare)
		}
	}
	for grew := true; grew && spare >= 1; {
		grew = false
		for i := range widths {
			// A column of prose grows the faster, having more to gain.
			if step := min(1+wanted[i]/room, wanted[i]-widths[i], spare); step > 0 {
				widths[i], spare, grew = widths[i]+step, spare-step, true
			}
		}
	}
	return widths
}
