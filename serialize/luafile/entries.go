package luafile

import (
	"cmp"
	"fmt"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

type entryKey struct {
	name        string
	inCondition bool
}

// guess is what the calls have shown so far of an entry that nothing describes.
type guess struct {
	command           string // if the entry is to keep it as its export string
	uses              int
	given             []int // how often each parameter was
	branches, weights bool
}

// entries finds the node type of each call: a built-in, a known entry, or one that it makes.
type entries struct {
	known    *nodelib.Catalog
	builtins map[string]*nodelib.Descriptor
	declared map[entryKey]*nodelib.Descriptor

	made    []*nodelib.Descriptor
	byCall  map[string]*nodelib.Descriptor
	taken   map[entryKey]bool
	guessed map[*nodelib.Descriptor]*guess
	notes   []model.Problem
}

func newEntries(known *nodelib.Catalog) *entries {
	return &entries{known: known, builtins: nodelib.BuiltinsByLuaCommand(), declared: map[entryKey]*nodelib.Descriptor{},
		byCall: map[string]*nodelib.Descriptor{}, taken: map[entryKey]bool{}, guessed: map[*nodelib.Descriptor]*guess{}}
}

func (e *entries) note(pos nodelib.Pos, format string, args ...any) {
	e.notes = append(e.notes, model.Problem{Pos: pos, Severity: model.Warning, Code: "import-inferred", Message: fmt.Sprintf(format, args...)})
}

func (e *entries) declare(kind nodelib.Kind, remark table, pos nodelib.Pos) (err error) {
	d := &nodelib.Descriptor{Name: remark.text("name"), Kind: kind, Preview: nodelib.Preview{As: remark.text("as")},
		Lua: nodelib.Lua{Start: remark.text("start"), End: remark.text("finish")}}
	if d.Name == "" {
		return refuse(pos, "this remark has no name: give it one, or remove its line")
	}
	d.Params, err = paramsOf(as[table](remark.get("params")), pos)
	e.declared[entryKey{d.Name, kind.InCondition()}] = d
	return err
}

// resolve gives an item the type and the arguments of a call in the usual form.
func (e *entries) resolve(it *item, s statement, inCondition bool) error {
	if it.args = s.args; e.builtins[s.command] != nil {
		it.entry = e.known.Builtin(e.builtins[s.command].Name)
		return nil
	}
	name, command, kind := nodelib.NameOfLuaCommand(s.command), s.command, nodelib.Action
	added, adds := strings.CutPrefix(command, "add")
	started, starts := strings.CutPrefix(command, "start")
	switch {
	case command == "startBranch":
		return refuse(s.pos, "only a selector has branches: remove this and its endBranch(), or put them in a startSelector()")
	case starts && started != "" && !inCondition:
		if kind = nodelib.Decorator; started == "Composite" {
			kind = nodelib.Composite
		}
	case starts && strings.HasSuffix(command, "Condition"):
		return refuse(s.pos, "%s is no known condition with parts: use startAndCondition(), startOrCondition() or startNotCondition()", command)
	case starts && started != "":
		kind = nodelib.Decorator
	case adds && strings.HasSuffix(command, "Action"):
	case adds && strings.HasSuffix(command, "Condition"):
		kind = nodelib.Condition
	case adds && added != "" && 'A' <= added[0] && added[0] <= 'Z':
		if inCondition {
			kind = nodelib.Condition
		}
	default:
		return refuse(s.pos, "%.40s() builds no node, and a script is read and never run: remove it, or give the library whose export string it is", command)
	}
	if added == kindWord(kind) || started == kindWord(kind) {
		if name, command = as[string](argumentAt(s.args, 0)), ""; strings.TrimSpace(name) == "" {
			return refuse(s.pos, "%s needs a name first: give one in quotes", s.command)
		}
		it.args = s.args[1:]
	}
	it.entry = e.entry(name, kind, command, s.pos)
	if declared := e.declaration(name, kind); declared != nil {
		it.params = declared.Params
	}
	return nil
}

// alike reports whether calls could not tell two kinds apart.
func alike(a, b nodelib.Kind) bool {
	inner := func(k nodelib.Kind) bool { return k == nodelib.Composite || k == nodelib.Decorator }
	return a == b || inner(a) && inner(b)
}

func (e *entries) declaration(name string, kind nodelib.Kind) *nodelib.Descriptor {
	if d := e.declared[entryKey{name, kind.InCondition()}]; d != nil && alike(d.Kind, kind) {
		return d
	}
	return nil
}

// entry returns the known entry of a name and kind, or else the one that is made for it.
func (e *entries) entry(name string, kind nodelib.Kind, command string, pos nodelib.Pos) *nodelib.Descriptor {
	inCondition := kind.InCondition()
	if d := e.known.Lookup(name, inCondition); d != nil && !d.Builtin && alike(d.Kind, kind) {
		return d
	}
	d := e.declaration(name, kind)
	if d != nil {
		kind, command = d.Kind, ""
	}
	key := fmt.Sprint(kindWord(kind), " ", command, " ", name)
	if made := e.byCall[key]; made != nil {
		return made
	}
	made := &nodelib.Descriptor{Kind: kind}
	if d != nil {
		*made = *d
	} else {
		e.guessed[made] = &guess{command: command}
	}
	made.Origin = &nodelib.Origin{Pos: pos}
	made.Name = model.Unused(name, func(n string) bool { return e.taken[entryKey{n, inCondition}] || e.known.Lookup(n, inCondition) != nil })
	if made.Name != name {
		e.note(pos, "another type is called %q, so this one is %q", name, made.Name)
	}
	if kind == nodelib.Action {
		made.Levels = nodelib.BaseOnly
	}
	e.made, e.byCall[key], e.taken[entryKey{made.Name, inCondition}] = append(e.made, made), made, true
	return made
}

// learn widens a guessed entry to take one more use.
func (e *entries) learn(it *item) {
	d, g := it.entry, e.guessed[it.entry]
	if g == nil {
		return
	}
	if g.uses++; len(it.children) > 1 || g.branches {
		d.Kind = nodelib.Composite
	}
	for i, arg := range it.args {
		if i == len(d.Params) {
			d.Params, g.given = append(d.Params, nodelib.Param{Name: fmt.Sprint("arg", i+1)}), append(g.given, 0)
		}
		if arg != nil {
			g.given[i]++
		}
		if _, refers := arg.(table); arg != nil && !refers {
			d.Params[i].Type = typeWith(d.Params[i].Type, arg)
		}
	}
}

// library completes the entries that were made, and reports those that are guesses. It is nil if there are none.
func (e *entries) library(name string) *model.Library {
	if len(e.made) == 0 {
		return nil
	}
	library := &model.Library{Library: nodelib.Library{Name: name}}
	for _, kind := range []nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator} {
		for _, d := range e.made {
			if d.Kind == kind {
				e.complete(d)
				d.Origin, library.Entries = nil, append(library.Entries, d)
			}
		}
	}
	return library
}

func (e *entries) complete(d *nodelib.Descriptor) {
	g := e.guessed[d]
	if g == nil {
		return
	}
	var holes, words []string
	for i := range d.Params {
		p := &d.Params[i]
		p.Type, p.Optional = cmp.Or(p.Type, nodelib.TypeAny), g.given[i] < g.uses
		holes, words = append(holes, fmt.Sprintf("{%d}", i)), append(words, fmt.Sprintf("%s (%s)", p.Name, p.Type))
	}
	if g.weights {
		d.Preview.As = nodelib.RandomSelector
	} else if g.branches {
		d.Preview.As = nodelib.Selector
	}
	if usual := (&writer{builtins: e.builtins}).libraryCall(d, nil); g.command != "" && usual != call(g.command) {
		if d.Lua.Start = call(g.command); holes != nil {
			d.Lua.Start = g.command + "( " + strings.Join(holes, ", ") + " )"
		}
	}
	takes := "no parameters"
	if words != nil {
		takes = strings.Join(words, ", ")
	}
	e.note(d.Origin.Pos, "the %s %q is inferred from its calls, with %s: check it in the library", strings.ToLower(kindWord(d.Kind)), d.Name, takes)
}
