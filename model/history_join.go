package model

// Steps returns how many steps can be undone.
func (h *History) Steps() int { return len(h.done) }

// Join makes all the steps after the first few into one, given the project as those few left it. The step
// keeps the view that view makes of those of its first and last parts.
func (h *History) Join(few int, start *Project, label string, view func(first, last any) any) {
	if len(h.done) > few {
		joined := Step{label, Diff(start, h.project), view(h.done[few].View, h.done[len(h.done)-1].View)}
		h.done = append(h.done[:few], joined)
	}
}
