// Package nodelib describes node types: the built-in ones, those of a project's libraries, and what a
// palette offers of them. Its values are shared between snapshots of a project and never changed.
package nodelib

// Kind is a node type's place in a tree.
type Kind uint8

// The kinds of node type. The last two make up condition trees.
const (
	Leaf      Kind = iota // a built-in without children
	Action                // a library's leaf: the game's code
	Decorator             // one child
	Composite             // one or more children
	Condition             // a test: a leaf of a condition tree
	Logic                 // and, or, not
)

// InCondition reports whether nodes of this kind belong in condition trees.
func (k Kind) InCondition() bool { return k == Condition || k == Logic }

// Need says whether a node type takes a condition.
type Need uint8

// Whether a condition is taken.
const (
	NoCondition Need = iota
	OptionalCondition
	RequiredCondition
)

// Levels says in which trees a node type may be used.
type Levels uint8

// Where a node type may be used.
const (
	AllLevels Levels = iota
	BaseOnly
	HintOnly
)

// Descriptor is all that the palette, the inspector, the checks and the exporters know of a node type.
type Descriptor struct {
	Name   string
	Kind   Kind
	Label  string
	Group  string // a path, such as Combat/Ranged
	Doc    string
	Params []Param
	Levels Levels

	// Of built-ins only.
	Builtin   bool
	Condition Need
	Selector  bool   // its children may be named, and so hinted
	family    string // if not that of its kind

	// Of library entries, and of the built-ins that a library restates.
	ItemID  string // its number in an XML library
	Lua     Lua
	Preview Preview
	Foreign string // what an importer kept, as YAML
	Origin  *Origin
}

// Lua holds the calls that an export writes before and after a node's children.
// {0}, {1} and so on stand for its parameters.
type Lua struct{ Start, End string }

// Preview is how the preview plays a library entry that no scenario says more about.
type Preview struct {
	StandIn *StandIn // of an action
	Holds   Value    // of a condition: true or false
	As      string   // of a composite or decorator: the built-in that comes nearest
	// Pattern names a way of putting built-ins together that comes nearer than As alone.
	Pattern string
	// With gives the parameters of that built-in or pattern, each as a value or a Formula.
	With []Setting
}

// StandIn plays an action in the preview. Absent values mean 1 tick, success and no chance.
type StandIn struct {
	Ticks, Result, Chance Value
	// What changes when it succeeds.
	ThenConditions, ThenBlackboard []Setting
	Origin                         *Origin
}

// Setting is one entry of a map whose order is kept.
type Setting struct {
	Name  string
	Value Value
}

// Title is what a designer sees the type called.
func (d *Descriptor) Title() string {
	if d.Label != "" {
		return d.Label
	}
	return d.Name
}

// Param returns the parameter of that name, or nil.
func (d *Descriptor) Param(name string) *Param { return FindParam(d.Params, name) }

// Many is the upper bound of a node that takes any number of children.
const Many = int(^uint(0) >> 1)

// Children returns how many children the type takes.
func (d *Descriptor) Children() (least, most int) {
	switch {
	case d.Kind == Decorator || d.Kind == Logic && d.Name == "not":
		return 1, 1
	case d.Kind == Composite || d.Kind == Logic:
		return 1, Many
	}
	return 0, 0
}

// Family names the colour that the type is drawn in: composite, decorator, condition, action, subtree,
// hint or data. A nil descriptor, that of a type which no library has, is unknown.
func (d *Descriptor) Family() string {
	switch {
	case d == nil:
		return "unknown"
	case d.family != "":
		return d.family
	case d.Kind == Composite:
		return "composite"
	case d.Kind == Decorator:
		return "decorator"
	case d.Kind.InCondition():
		return "condition"
	}
	return "action"
}

// Icon names the type's icon: each built-in has its own, and library entries share their family's.
func (d *Descriptor) Icon() string {
	if d != nil && d.Builtin {
		return d.Name
	}
	return d.Family()
}
