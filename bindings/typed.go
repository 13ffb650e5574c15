package bindings

import "hebt/nodelib"

// typedEntry is an action or a condition with the identifiers that Go and C# give it.
type typedEntry struct {
	*nodelib.Descriptor
	method      string
	start, halt string // of an action
	args        string // the type of its arguments, if it has any
	fields      []typedField
}

// passed returns what the game's method is called with: the call, and the arguments that reader takes from it.
func (e typedEntry) passed(call, reader string) string {
	switch {
	case e.args == "":
		return call
	case isAction(e.Descriptor):
		return call + ", " + reader + "(" + call + ".Call)"
	}
	return call + ", " + reader + "(" + call + ")"
}

type typedField struct {
	*nodelib.Param
	field string
	enum  string // its type, if it is an enum
}

func typedEntries(c contract, methods, types scope) []typedEntry {
	var names []string
	for _, d := range c.entries {
		names = append(names, d.Name)
	}
	entries := make([]typedEntry, len(names))
	for i, method := range methods.claimAll("", names) {
		e := &entries[i]
		e.Descriptor, e.method = c.entries[i], method
		if isAction(e.Descriptor) {
			e.start, e.halt = methods.claim("Start"+method), methods.claim("Halt"+method)
		}
		if len(e.Params) > 0 {
			e.args = types.claim(method + "Args")
		}
	}
	for i := range entries {
		entries[i].nameFields(types)
	}
	return entries
}

func (e *typedEntry) nameFields(types scope) {
	var names []string
	for _, p := range e.Params {
		names = append(names, p.Name)
	}
	// In C# a member cannot have its type's name, and must not hide one of object's.
	for i, name := range newScope(append(objectMembers(), e.args)...).claimAll("", names) {
		f := typedField{Param: &e.Params[i], field: name}
		if f.Type == nodelib.TypeEnum {
			f.enum = types.claim(e.method + name)
		}
		e.fields = append(e.fields, f)
	}
}

func objectMembers() []string {
	return []string{"Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"}
}
