package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/engine"
)

// library has the actions, or the conditions, by name.
type library map[string]*entry

type entry struct {
	params []engine.Param
	// described says that the game or a remark gave the parameters. Else they are made up as calls need them.
	described, used bool
}

func libraryOf(signatures []engine.Signature) library {
	l := library{}
	for _, s := range signatures {
		l[s.Name] = &entry{params: s.Params, described: true}
	}
	return l
}

// declare takes a remark's word for what the game's bundle does not describe.
func (l library) declare(remark table) {
	if name := remark.text("name"); l[name] == nil {
		l[name] = &entry{params: paramsOf(remark.items("params")), described: true}
	}
}

// use returns the parameters of an entry that is called with so many arguments.
func (l library) use(name string, arguments int) []string {
	if l[name] == nil {
		l[name] = &entry{}
	}
	e := l[name]
	for e.used = true; !e.described && len(e.params) < min(arguments, engine.MaxParams); {
		e.params = append(e.params, engine.Param{Name: fmt.Sprint("arg", len(e.params)+1), Type: engine.TypeAny, Optional: true})
	}
	return namesOf(e.params)
}

func (l library) inUse() (signatures []engine.Signature) {
	for _, name := range slices.Sorted(maps.Keys(l)) {
		if l[name].used {
			signatures = append(signatures, engine.Signature{Name: name, Params: l[name].params})
		}
	}
	return signatures
}

func paramsOf(described []any) (params []engine.Param) {
	for _, item := range described {
		t, _ := item.(table)
		p := engine.Param{Name: t.text("name"), Type: engine.ParamType(t.text("type")), Values: textsOf(t.items("values")), Optional: t.fields["optional"] == true}
		if p.Default, _ = engine.ValueOf(t.fields["default"]); p.Type == "" {
			p.Type = engine.TypeAny
		}
		params = append(params, p)
	}
	return params
}

func namesOf(params []engine.Param) (names []string) {
	for _, p := range params {
		names = append(names, p.Name)
	}
	return names
}

func textsOf(items []any) (texts []string) {
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

// setArguments writes a call's arguments as a bundle has them. isLiteral may be nil.
func setArguments(n *engine.Node, params []string, args []any, isLiteral func(param string) bool) error {
	if len(args) > len(params) {
		return fmt.Errorf("%s takes %d arguments, not %d", n.Type, len(params), len(args))
	}
	for i, arg := range args {
		switch given := arg.(type) {
		case nil:
			continue
		case string:
			if strings.HasPrefix(given, "$") && (isLiteral == nil || !isLiteral(params[i])) {
				arg = "$" + given
			}
		case table:
			name := given.text("key") + given.text("param")
			if name == "" || len(given.fields) > 1 {
				return errors.New("a table as an argument must be { key = NAME } or { param = NAME }")
			}
			arg = "$" + name
		}
		n.With[params[i]], _ = engine.ValueOf(arg)
	}
	return nil
}
