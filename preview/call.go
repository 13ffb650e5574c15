package preview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hebt/engine"
	"hebt/nodelib"
)

// Call is an action or a condition with its first arguments.
type Call struct {
	Name string
	Args []engine.Value
}

// String spells the call as a scenario does: FollowPath(walk). It stops before an argument that has no value.
func (c Call) String() string {
	var words []string
	for _, arg := range c.Args {
		if arg.IsZero() {
			break
		}
		words = append(words, argumentWord(arg))
	}
	// An imported action has many ports whose keys have no value.
	for len(words) > 0 && c.Args[len(words)-1] == engine.Text("") {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return c.Name
	}
	return c.Name + "(" + strings.Join(words, ", ") + ")"
}

func argumentWord(arg engine.Value) string {
	text := arg.Text()
	if strings.HasPrefix(text, "$") {
		text = "$" + text
	}
	switch {
	case arg.Kind() != engine.KindText:
		return arg.String()
	case strings.ContainsAny(text, `,()"'`+"\n"):
		return strconv.Quote(text)
	}
	return nodelib.Text(text).Typed()
}

// Spell writes a value so that its kind shows: a text that reads as a number has quotes.
func Spell(v engine.Value) string {
	if v.Kind() == engine.KindText {
		return nodelib.Text(v.Text()).Typed()
	}
	return v.String()
}

// CallOf returns the action or library condition that an event of a frame is about.
func CallOf(tables []*engine.Table, f *engine.Frame, e engine.Event) Call {
	return Call{NodeOf(tables, e).Type, f.Args(e)}
}

// NodeOf describes the node that an event is about. It is empty if there is none.
func NodeOf(tables []*engine.Table, e engine.Event) engine.NodeInfo {
	if int(e.Table) >= len(tables) || e.Node < 0 || int(e.Node) >= len(tables[e.Table].Nodes) {
		return engine.NodeInfo{}
	}
	return tables[e.Table].Nodes[e.Node]
}

func literal(param *nodelib.Param, v nodelib.Value) (engine.Value, error) {
	plain, err := param.Literal(v)
	value, _ := engine.ValueOf(plain)
	return value, err
}

// fits reports whether other is this call, perhaps with more arguments.
func (c Call) fits(other Call) bool {
	return c.Name == other.Name && len(c.Args) <= len(other.Args) && slices.Equal(c.Args, other.Args[:len(c.Args)])
}

// readCall gives each argument its parameter's type, so that 33 and 33.0 are one number, and 007 can be a text.
func readCall(lookup func(name string) *nodelib.Descriptor, text string) (Call, error) {
	if d := lookup(text); d != nil && !d.Builtin { // A library's name may have brackets of its own.
		return Call{Name: text}, nil
	}
	name, args, err := nodelib.ParseCall(text)
	if err != nil {
		return Call{}, fmt.Errorf("%q %w", text, err)
	}
	d := lookup(name)
	if d == nil || d.Builtin {
		return Call{}, fmt.Errorf("%q is in no library: correct the name, or add it to one", name)
	}
	if len(args) > len(d.Params) {
		return Call{}, fmt.Errorf("%q has too many arguments: give at most %d", text, len(d.Params))
	}
	call := Call{Name: name}
	for i, arg := range args {
		value, err := literal(&d.Params[i], arg)
		if err != nil {
			return Call{}, fmt.Errorf("in %q, %s %w", text, d.Params[i].Name, err)
		}
		call.Args = append(call.Args, value)
	}
	return call, nil
}

// answer is what a scenario says of one call.
type answer[T any] struct {
	call  Call
	value T
}

// answers holds them by name, those with the most arguments first.
type answers[T any] map[string][]answer[T]

func (a answers[T]) set(given ...answer[T]) {
	for _, g := range given {
		list := a[g.call.Name]
		if i := slices.IndexFunc(list, func(old answer[T]) bool { return slices.Equal(old.call.Args, g.call.Args) }); i >= 0 {
			list[i] = g
			continue
		}
		list = append(list, g)
		slices.SortStableFunc(list, func(x, y answer[T]) int { return len(y.call.Args) - len(x.call.Args) })
		a[g.call.Name] = list
	}
}

// get returns the answer with the most arguments that fit.
func (a answers[T]) get(call Call) (value T, ok bool) {
	for _, candidate := range a[call.Name] {
		if candidate.call.fits(call) {
			return candidate.value, true
		}
	}
	return value, false
}
