package assets

// thingIcon draws documents and the other things that the editor lists.
func thingIcon(name string) string {
	switch name {
	case "tree":
		return block(3, 10, 7, 14) + line(7, 12, 12, 12) + line(17, 6, 12, 6, 12, 18, 17, 18) +
			block(16.5, 4, 21, 8) + block(16.5, 16, 21, 20)
	case "hint_tree":
		return pennant(6, 19)
	case "scenario":
		return box(3, 4.5, 21, 19.5) + solid(9.5, 8, 16.3, 12, 9.5, 16)
	case "library":
		return line(4.5, 4, 4.5, 20) + line(9, 7, 9, 20) + line(13.5, 4, 13.5, 20) + line(17, 7, 20.5, 20)
	case "settings":
		return line(3.5, 6, 20.5, 6) + line(3.5, 12, 20.5, 12) + line(3.5, 18, 20.5, 18) +
			disc(15, 6, 2.7) + disc(8, 12, 2.7) + disc(16.5, 18, 2.7)
	case "folder":
		return outline(3, 5, 9.5, 5, 12, 8, 21, 8, 21, 19.5, 3, 19.5)
	case "home":
		return outline(12, 3.5, 20, 10.5, 20, 20, 14.5, 20, 14.5, 14, 9.5, 14, 9.5, 20, 4, 20, 4, 10.5)
	case "file":
		return page() + line(13, 3.5, 13, 9, 18.5, 9)
	case "note":
		return outline(3.5, 4.5, 20.5, 4.5, 20.5, 16.5, 11, 16.5, 7, 20.5, 7, 16.5, 3.5, 16.5) + line(8, 10.5, 16, 10.5)
	case "agent":
		return ring(12, 7.5, 3.8) + arc(12, 22.5, 7.8, 195, 345)
	case "key":
		return ring(7.5, 16.5, 4) + line(10.5, 13.5, 20, 4) + line(17.5, 6.5, 20.5, 9.5) + line(14, 10, 16.3, 12.3)
	case "panel_left":
		return box(3, 4.5, 21, 19.5) + solid(3, 4.5, 10, 4.5, 10, 19.5, 3, 19.5)
	case "panel_right":
		return box(3, 4.5, 21, 19.5) + solid(14, 4.5, 21, 4.5, 21, 19.5, 14, 19.5)
	case "panel_bottom":
		return box(3, 4.5, 21, 19.5) + solid(3, 13.5, 21, 13.5, 21, 19.5, 3, 19.5)
	}
	return ""
}

// commandIcon draws what buttons and menu items do.
func commandIcon(name string) string {
	switch name {
	case "new":
		return page() + line(9, 13.5, 15, 13.5) + line(12, 10.5, 12, 16.5)
	case "open":
		return line(18.5, 11, 18.5, 7.5, 11, 7.5, 8.5, 4.5, 3, 4.5, 3, 19.5) + outline(7, 11.5, 22, 11.5, 18.5, 19.5, 3, 19.5)
	case "save":
		return outline(4, 4, 16.5, 4, 20, 7.5, 20, 20, 4, 20) + line(8, 4, 8, 8.5, 14, 8.5) + line(8, 20, 8, 13.5, 16, 13.5, 16, 20)
	case "undo":
		return line(8.5, 4.5, 4, 9, 8.5, 13.5) + line(4, 9, 15, 9) + arc(15, 14.25, 5.25, 270, 450) + line(15, 19.5, 10, 19.5)
	case "redo":
		return line(15.5, 4.5, 20, 9, 15.5, 13.5) + line(20, 9, 9, 9) + arc(9, 14.25, 5.25, 90, 270) + line(9, 19.5, 14, 19.5)
	case "export":
		return line(4, 14.5, 4, 20, 20, 20, 20, 14.5) + line(12, 15, 12, 3.5) + line(7.5, 8, 12, 3.5, 16.5, 8)
	case "play":
		return blunt(7, 4.5, 19.5, 12, 7, 19.5)
	case "pause":
		return block(7, 5, 9, 19) + block(15, 5, 17, 19)
	case "step":
		return blunt(5.5, 6, 14.5, 12, 5.5, 18) + line(18.75, 5.5, 18.75, 18.5)
	case "step_node":
		return blunt(4, 7, 11, 12, 4, 17) + block(15.5, 9.5, 20.5, 14.5)
	case "step_back":
		return blunt(18.5, 6, 18.5, 18, 9.5, 12) + line(5.25, 5.5, 5.25, 18.5)
	case "restart":
		return arc(12, 12, 8, 215, 525) + line(4, 3.5, 4, 8.5, 9, 8.5)
	case "stop":
		return block(6.5, 6.5, 17.5, 17.5)
	case "plus":
		return line(5, 12, 19, 12) + line(12, 5, 12, 19)
	case "minus":
		return line(5, 12, 19, 12)
	case "close":
		return line(6.5, 6.5, 17.5, 17.5) + line(17.5, 6.5, 6.5, 17.5)
	case "search":
		return ring(10.5, 10.5, 6.3) + line(15.3, 15.3, 20.5, 20.5)
	case "fit":
		return line(4, 9, 4, 4, 9, 4) + line(15, 4, 20, 4, 20, 9) + line(20, 15, 20, 20, 15, 20) + line(9, 20, 4, 20, 4, 15)
	case "tidy":
		return line(4, 3.5, 4, 20.5) + block(9, 6, 20, 9) + block(9, 15, 15.5, 18)
	case "trash":
		return line(4, 6.5, 20, 6.5) + line(9, 6.5, 9.5, 3.5, 14.5, 3.5, 15, 6.5) +
			line(6, 6.5, 7, 20.5, 17, 20.5, 18, 6.5) + line(12, 11, 12, 16.5)
	case "edit":
		return outline(16.5, 3.5, 20.5, 7.5, 9, 19, 4, 20, 5, 15) + line(13.5, 6.5, 17.5, 10.5)
	case "copy":
		return box(9, 9, 20, 20) + line(5, 15, 4, 15, 4, 4, 15, 4, 15, 5)
	case "up":
		return line(12, 19.5, 12, 4.5) + line(6, 10.5, 12, 4.5, 18, 10.5)
	case "down":
		return line(12, 4.5, 12, 19.5) + line(6, 13.5, 12, 19.5, 18, 13.5)
	case "more":
		return disc(5, 12, 1.9) + disc(12, 12, 1.9) + disc(19, 12, 1.9)
	case "fix":
		return line(4, 20, 13, 11) + solid(17, 1.5, 18.5, 5.5, 22.5, 7, 18.5, 8.5, 17, 12.5, 15.5, 8.5, 11.5, 7, 15.5, 5.5) +
			disc(7.5, 6.5, 1.4) + disc(17.5, 17, 1.4)
	}
	return ""
}

// markIcon draws states and directions.
func markIcon(name string) string {
	switch name {
	case "triangle_up":
		return blunt(12, 6.5, 18.5, 17, 5.5, 17)
	case "triangle_down":
		return blunt(5.5, 7, 18.5, 7, 12, 17.5)
	case "chevron_right":
		return line(9.5, 6.5, 15, 12, 9.5, 17.5)
	case "chevron_left":
		return line(14.5, 6.5, 9, 12, 14.5, 17.5)
	case "chevron_down":
		return line(6.5, 9.5, 12, 15, 17.5, 9.5)
	case "error":
		return ring(12, 12, 9) + line(12, 7.3, 12, 12.7) + disc(12, 16.4, 1.35)
	case "warning":
		return outline(12, 3, 22, 20.5, 2, 20.5) + line(12, 10, 12, 13.7) + disc(12, 17.1, 1.3)
	case "success":
		return line(4.5, 12.5, 9.5, 17.5, 19.5, 6.5)
	case "failure":
		return line(5.5, 5.5, 18.5, 18.5) + line(18.5, 5.5, 5.5, 18.5)
	case "tick": // These two are heavy, to be read when cut out of a small disc.
		return solid(3.5, 13, 6.3, 10.2, 10, 13.9, 17.9, 6, 20.7, 8.8, 10, 19.5)
	case "cross":
		return solid(7.6, 4.8, 12, 9.2, 16.4, 4.8, 19.2, 7.6, 14.8, 12, 19.2, 16.4, 16.4, 19.2, 12, 14.8, 7.6, 19.2, 4.8, 16.4, 9.2, 12, 4.8, 7.6)
	case "halted":
		return ring(12, 12, 9) + block(9.5, 9.5, 14.5, 14.5)
	case "running":
		return blunt(4, 6.5, 11, 12, 4, 17.5) + blunt(14, 6.5, 21, 12, 14, 17.5)
	case "unlinked":
		return ring(12, 12, 6)
	case "linked":
		return disc(12, 12, 7)
	case "unchecked":
		return box(4, 4, 20, 20)
	case "checked":
		return box(4, 4, 20, 20) + line(8, 12.5, 11, 15.5, 16, 8.5)
	case "modified":
		return disc(12, 12, 5.5)
	case "breakpoint":
		return blunt(9, 5, 15, 5, 19, 9, 19, 15, 15, 19, 9, 19, 5, 15, 5, 9)
	case "unknown":
		return ring(12, 12, 9.5) + arc(12, 9.7, 2.8, 190, 430) + line(12.96, 12.33, 12, 13.3) + disc(12, 16.9, 1.3)
	}
	return ""
}

func page() string {
	return outline(5, 3, 14, 3, 19, 8, 19, 21, 5, 21)
}
