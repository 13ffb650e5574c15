package engine

// BundleFormat and BundleVersion head every bundle that this engine can load.
//
// For tools.
const (
	BundleFormat  = "hebt-bundle"
	BundleVersion = 1
)

// Limits on a bundle. They are checked before its subtrees are expanded.
//
// For tools.
const (
	// MaxNodes bounds the nodes of all trees together, with conditions and every use of a subtree.
	MaxNodes = 1_000_000
	// MaxDepth bounds the nesting of nodes, with conditions and subtrees.
	MaxDepth = 500
	// MaxTrees bounds the trees of a bundle.
	MaxTrees = 65_535
	// MaxParams bounds the parameters of an action, a condition or a tree.
	MaxParams = 255
	// MaxLevels bounds the height of an agent's stack.
	MaxLevels = 255
)

// Bundle is a set of trees with all that is needed to run them. It is what a game loads, as JSON.
//
// For tools.
type Bundle struct {
	Format     string      `json:"format"`
	Version    int         `json:"version"`
	Actions    []Signature `json:"actions,omitempty"`
	Conditions []Signature `json:"conditions,omitempty"`
	Trees      []Tree      `json:"trees"`
	Presets    []Preset    `json:"presets,omitempty"`
}

// Signature declares an action or a condition that the game implements.
type Signature struct {
	Name string `json:"name"`
	// Params are in the library's order, which is also that of a call's arguments.
	Params []Param `json:"params,omitempty"`
}

// ParamType is the type of a parameter.
type ParamType string

// The types of parameter. An int is a whole number, and an enum one of its Values.
const (
	TypeBool   ParamType = "bool"
	TypeInt    ParamType = "int"
	TypeFloat  ParamType = "float"
	TypeString ParamType = "string"
	TypeEnum   ParamType = "enum"
	TypeAny    ParamType = "any"
)

// Param declares a parameter of an action, a condition or a tree.
type Param struct {
	Name string    `json:"name"`
	Type ParamType `json:"type"`
	// Default is literal: a dollar sign in it means nothing.
	Default Value    `json:"default,omitzero"`
	Values  []string `json:"values,omitempty"`
	// Optional lets a parameter with no default be left out. Its value is then missing.
	Optional bool `json:"optional,omitempty"`
}

// Tree is one behaviour tree, without its disabled nodes.
//
// For tools.
type Tree struct {
	Name string `json:"name"`
	// VariantOf names a tree that is no variant itself. This one may stand wherever that one may.
	VariantOf string `json:"variant_of,omitempty"`
	// Over makes it a hint tree, and names the trees that it sends to.
	Over []string `json:"over,omitempty"`
	// Stepwise is the pace: sequences and selectors go on to the next child in the next tick.
	Stepwise bool    `json:"stepwise,omitempty"`
	Params   []Param `json:"params,omitempty"`
	// Hints are exposed as well as those that the nodes name. They keep the hints of disabled nodes.
	Hints []string `json:"hints,omitempty"`
	Root  *Node    `json:"root"`
}

// Node is a node of a tree, or a part of a condition.
//
// For tools.
type Node struct {
	ID string `json:"id,omitempty"`
	// Type names a built-in, or one of the bundle's actions or conditions.
	Type string `json:"type"`
	// Approximates is the type, known only to a foreign runtime, that this built-in stands in for.
	Approximates string `json:"approximates,omitempty"`
	Label        string `json:"label,omitempty"`
	// Branch is the hint that moves this child of a selector.
	Branch string `json:"branch,omitempty"`
	// Weight counts under a random_selector. Nil means 1.
	Weight *float64 `json:"weight,omitempty"`
	// With holds the parameters as a tree file does: the text $name is a
	// reference, and $$ starts a text with a dollar sign.
	With      map[string]Value `json:"with,omitempty"`
	Condition *Node            `json:"condition,omitempty"`
	Children  []*Node          `json:"children,omitempty"`
}

// Preset is a named stack with hints, such as a difficulty level.
type Preset struct {
	Name string `json:"name"`
	// Stack names trees, base first.
	Stack []string             `json:"stack"`
	Hints map[string]HintState `json:"hints,omitempty"`
}
