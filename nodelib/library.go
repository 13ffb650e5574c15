package nodelib

// Library is the content of one library file.
type Library struct {
	Name string
	Doc  string
	// Entries are its actions, conditions, composites and decorators, each kind in file order.
	Entries []*Descriptor
	// Builtins restates built-in nodes. Of each, Name says which; Label, ItemID, Lua, a Levels of BaseOnly
	// and the Initial values of Params, by position, take the place of the built-in's own.
	Builtins   []*Descriptor
	Components []Component
	Keys       []Param // of the blackboard
	// XML is set for a library that was read from XML, which cannot be written.
	XML    bool
	Origin *Origin
}

// Component is a part of a game entity, and what it lets that entity do.
type Component struct {
	Name     string
	Performs []string
	Needs    []string
	Limits   []Limit
	Origin   *Origin
}

// Limit ties an action's parameter to an attribute of the entity that performs it.
type Limit struct {
	Action, Param, Op, Attribute string
	Origin                       *Origin
}
