package diagram

// outline is one side of a subtree as a staircase: its breadth at each depth. Each step's level counts
// from the step before, so moving an outline changes only its head, and subtrees share their tails.
// Comparing or joining two costs only the shorter, which is what makes the layout linear.
type outline struct {
	level  float32
	length float32 // of this step
	reach  float32 // of this step and all after it
	rest   *outline
}

func (o outline) shifted(by float32) outline {
	o.level += by
	return o
}

// next returns the outline from its second step on.
func (o outline) next() outline {
	if o.rest == nil {
		return outline{}
	}
	return o.rest.shifted(o.level)
}

// from returns what is left of the outline beyond a depth.
func (o outline) from(depth float32) outline {
	for o.reach > 0 && o.length <= depth {
		depth -= o.length
		o = o.next()
	}
	if o.reach > 0 {
		o.length, o.reach = o.length-depth, o.reach-depth
	}
	return o
}

// behind returns the outline with one more step in front.
func (o outline) behind(level, length float32) outline {
	switch {
	case o.reach == 0:
		return outline{level, length, length, nil}
	case o.level == level:
		return outline{level, length + o.length, length + o.reach, o.rest}
	}
	rest := o.shifted(-level)
	return outline{level, length, length + o.reach, &rest}
}

// over returns o for as far as it reaches, and the other beyond that.
func (o outline) over(other outline) outline {
	switch {
	case o.reach >= other.reach:
		return o
	case o.reach == 0:
		return other
	}
	return o.next().over(other.from(o.length)).behind(o.level, o.length)
}

// clearance returns how far a subtree with that upper side must move down so as only to touch the lower
// side of another.
func clearance(lower, upper outline) float32 {
	need := lower.level - upper.level
	for lower.reach > 0 && upper.reach > 0 {
		need = max(need, lower.level-upper.level)
		step := min(lower.length, upper.length)
		lower, upper = lower.from(step), upper.from(step)
	}
	return need
}
