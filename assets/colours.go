package assets

import "image/color"

// Colours is the palette of the editor and of exported pictures, dark or light. All are opaque.
type Colours struct {
	// Surfaces: the canvas and its grid, panels, what stands out from a panel, and the lines between.
	Canvas, Dot, Panel, Raised, Border color.NRGBA
	// Text and Muted are read on any surface. Selection is the ground of a selected row.
	Text, Muted, Accent, Selection color.NRGBA
	// The parts of a tree.
	Link, Node, NodeBorder color.NRGBA
	// Hint is read on any surface and on HintFill. OnHint is read on Hint.
	Hint, HintFill, OnHint color.NRGBA
	// What a node did, and how bad a problem is.
	Running, Success, Failure, Halted, Warning, Error color.NRGBA
	// The families of nodes.
	Composite, Decorator, Condition, Action, Subtree, Data color.NRGBA
}

// Families returns the colour of each family of nodes.
func (c Colours) Families() map[string]color.NRGBA {
	return map[string]color.NRGBA{"composite": c.Composite, "decorator": c.Decorator, "condition": c.Condition,
		"action": c.Action, "subtree": c.Subtree, "hint": c.Hint, "data": c.Data, "unknown": c.Error}
}

// Dark returns the colours of the dark theme.
func Dark() Colours {
	return Colours{
		Canvas: rgb(0x15181e), Dot: rgb(0x2a2f3a), Panel: rgb(0x1d212a), Raised: rgb(0x282d39), Border: rgb(0x323846),
		Text: rgb(0xe4e8f0), Muted: rgb(0x9aa3b5), Accent: rgb(0x6ca8ff), Selection: rgb(0x2b3c5c),
		Link: rgb(0x626d84), Node: rgb(0x272c38), NodeBorder: rgb(0x3d4556),
		Hint: rgb(0xff82c8), HintFill: rgb(0x4a2d48), OnHint: rgb(0x24101d),
		Running: rgb(0xffc145), Success: rgb(0x5fd38d), Failure: rgb(0xff7b7b), Halted: rgb(0xa9b1c3),
		Warning: rgb(0xffab5e), Error: rgb(0xff7b7b),
		Composite: rgb(0x6ca8ff), Decorator: rgb(0xb79cff), Condition: rgb(0x4fd1c5),
		Action: rgb(0x5fd38d), Subtree: rgb(0xe8c088), Data: rgb(0xc3d66b),
	}
}

// Light returns the colours of the light theme.
func Light() Colours {
	return Colours{
		Canvas: rgb(0xfbfcfe), Dot: rgb(0xd3d8e2), Panel: rgb(0xf1f3f7), Raised: rgb(0xe4e8ef), Border: rgb(0xcdd3de),
		Text: rgb(0x1c2230), Muted: rgb(0x576175), Accent: rgb(0x1c60cf), Selection: rgb(0xcfdffa),
		Link: rgb(0x838ea3), Node: rgb(0xffffff), NodeBorder: rgb(0xb9c1d0),
		Hint: rgb(0xb31771), HintFill: rgb(0xfbdcee), OnHint: rgb(0xffffff),
		Running: rgb(0xb86e00), Success: rgb(0x17753f), Failure: rgb(0xc22730), Halted: rgb(0x5c667a),
		Warning: rgb(0xa14e00), Error: rgb(0xc22730),
		Composite: rgb(0x1c60cf), Decorator: rgb(0x7044cf), Condition: rgb(0x08746f),
		Action: rgb(0x17753f), Subtree: rgb(0x8a5c16), Data: rgb(0x5d6e0a),
	}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
