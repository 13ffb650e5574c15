package assets

// branchIcon draws the composites and decorators.
func branchIcon(name string) string {
	switch name {
	case "composite":
		return disc(5, 12, 2.8) + line(5, 12, 12, 12) + line(17, 5, 12, 5, 12, 19, 17, 19) +
			line(12, 12, 17, 12) + disc(19, 5, 2.3) + disc(19, 12, 2.3) + disc(19, 19, 2.3)
	case "sequence":
		return line(4, 12, 20, 12) + line(14, 6, 20, 12, 14, 18)
	case "selector":
		return questionMark(12)
	case "random_selector":
		return box(4, 4, 20, 20) + disc(8.5, 8.5, 1.6) + disc(12, 12, 1.6) + disc(15.5, 15.5, 1.6)
	case "reactive_sequence":
		return bolt() + line(13, 12, 22, 12) + line(17.5, 7.5, 22, 12, 17.5, 16.5)
	case "reactive_selector":
		return bolt() + questionMark(17)
	case "parallel":
		return line(4, 7, 20, 7) + line(16.5, 3.5, 20, 7, 16.5, 10.5) +
			line(4, 17, 20, 17) + line(16.5, 13.5, 20, 17, 16.5, 20.5)
	case "decorator":
		return outline(7.5, 4.5, 16.5, 4.5, 21, 12, 16.5, 19.5, 7.5, 19.5, 3, 12)
	case "loop":
		return circlingArrow()
	case "while":
		return circlingArrow() + solid(12, 8, 16, 12, 12, 16, 8, 12)
	case "until_success":
		return circlingArrow() + line(8.5, 12.5, 11, 15, 15, 10.5)
	case "timed_loop":
		return circlingArrow() + line(12, 8, 12, 12.5, 15, 14.5)
	case "forever":
		return arc(6.5, 12, 4, 45, 315) + arc(17.5, 12, 4, 225, 495) +
			line(9.33, 9.17, 14.67, 14.83) + line(9.33, 14.83, 14.67, 9.17)
	case "if":
		return outline(9, 5.5, 15.5, 12, 9, 18.5, 2.5, 12) + line(15.5, 12, 22, 12) + line(19, 9, 22, 12, 19, 15)
	case "timeout":
		return ring(12, 13.5, 7.5) + line(9.5, 2.5, 14.5, 2.5) + line(12, 2.5, 12, 6) + line(12, 13.5, 15, 10.5)
	case "cooldown":
		return line(12, 3, 12, 21) + line(4.2, 7.5, 19.8, 16.5) + line(4.2, 16.5, 19.8, 7.5) +
			line(9, 4, 12, 7, 15, 4) + line(9, 20, 12, 17, 15, 20)
	case "throttle":
		return arc(12, 14, 9, 150, 390) + line(12, 14, 15.5, 9.5) + disc(12, 14, 2.2)
	case "once":
		return ring(12, 12, 9) + line(9.8, 9.5, 12.5, 7.5, 12.5, 16.5)
	case "uninterruptible":
		return box(5, 11, 19, 20.5) + arc(12, 7.5, 4, 180, 360) + line(8, 7.5, 8, 11) + line(16, 7.5, 16, 11) + disc(12, 15.7, 1.6)
	case "invert":
		return line(7.5, 19.5, 7.5, 4.5) + line(3.5, 8.5, 7.5, 4.5, 11.5, 8.5) +
			line(16.5, 4.5, 16.5, 19.5) + line(12.5, 15.5, 16.5, 19.5, 20.5, 15.5)
	case "ignore_failure":
		return box(4, 4, 20, 20) + line(8, 12, 11, 15, 16, 9)
	case "force_failure":
		return box(4, 4, 20, 20) + line(9, 9, 15, 15) + line(15, 9, 9, 15)
	}
	return ""
}

// leafIcon draws the leaves and the parts of conditions.
func leafIcon(name string) string {
	switch name {
	case "action":
		return blunt(7.5, 5.5, 18.5, 12, 7.5, 18.5)
	case "condition", "check":
		return blunt(12, 4.5, 19.5, 12, 12, 19.5, 4.5, 12)
	case "assert":
		return outline(12, 3, 21, 12, 12, 21, 3, 12) + solid(12, 8, 16, 12, 12, 16, 8, 12)
	case "wait_until":
		return line(5, 3.5, 19, 3.5) + line(5, 20.5, 19, 20.5) +
			line(7, 3.5, 7, 7, 17, 17, 17, 20.5) + line(17, 3.5, 17, 7, 7, 17, 7, 20.5) + solid(12, 12, 17, 17, 17, 20, 7, 20, 7, 17)
	case "wait":
		return ring(12, 12, 8.5) + line(12, 7, 12, 12, 15.5, 14)
	case "succeed":
		return ring(12, 12, 9) + line(8, 12.3, 11, 15.2, 16, 9.3)
	case "fail":
		return ring(12, 12, 9) + line(9, 9, 15, 15) + line(15, 9, 9, 15)
	case "set":
		return line(11, 4.5, 20, 4.5, 20, 19.5, 11, 19.5) + line(3, 12, 15, 12) + line(11.5, 8.5, 15, 12, 11.5, 15.5)
	case "add":
		return box(4, 4, 20, 20) + line(8, 12, 16, 12) + line(12, 8, 12, 16)
	case "broadcast":
		return disc(12, 12, 2.3) + arc(12, 12, 5.7, -42, 42) + arc(12, 12, 5.7, 138, 222) +
			arc(12, 12, 10, -45, 45) + arc(12, 12, 10, 135, 225)
	case "subtree":
		return box(4, 4, 15, 15) + box(9, 9, 20, 20)
	case "hint":
		return pennant(6, 19)
	case "send_hint":
		return pennant(4.5, 17) + line(11, 18.5, 21, 18.5) + line(18, 15.5, 21, 18.5, 18, 21.5)
	case "hold_hint":
		return pennant(7.5, 20) + line(3.5, 21, 13.5, 21)
	case "clear_hints":
		return pennant(4.5, 17) + line(14.5, 15, 20.5, 21) + line(20.5, 15, 14.5, 21)
	case "and":
		return line(5, 19, 12, 5, 19, 19)
	case "or":
		return line(5, 5, 12, 19, 19, 5)
	case "not":
		return ring(12, 12, 8.5) + line(6, 6, 18, 18)
	case "chance":
		return line(18.5, 5, 5.5, 19) + ring(7, 7, 2.7) + ring(17, 17, 2.7)
	case "flag":
		return arc(8, 12, 5.5, 90, 270) + arc(16, 12, 5.5, 270, 450) +
			line(8, 6.5, 16, 6.5) + line(8, 17.5, 16, 17.5) + disc(16, 12, 3)
	case "compare":
		return line(18, 4, 6, 9.5, 18, 15) + line(6, 19.5, 18, 19.5)
	}
	return ""
}

func questionMark(x float64) string {
	return arc(x, 8.3, 4.3, 185, 420) + line(x+2.15, 12.02, x, 13.5, x, 15.3) + disc(x, 19.7, 1.5)
}

func bolt() string {
	return solid(7.5, 3, 6.5, 10.3, 10.8, 10.3, 4, 21, 5, 13.7, 0.8, 13.7)
}

func circlingArrow() string {
	return arc(12, 12, 8.5, 15, 325) + line(20.5, 3.5, 20.5, 8.5, 15.5, 8.5)
}

func pennant(pole, tip float64) string {
	return line(pole, 3.5, pole, 21) + blunt(pole, 3.5, tip, 8, pole, 12.5)
}
