package luafile

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

// valueOf spells a plain value as a tree does. Any other is absent.
func valueOf(value any, p *nodelib.Param) nodelib.Value {
	switch v := value.(type) {
	case bool:
		return nodelib.Bool(v)
	case float64:
		return nodelib.Number(v)
	case string:
		if p.Names == nodelib.NamesNothing && strings.HasPrefix(v, "$") {
			v = "$" + v
		}
		return nodelib.Text(v)
	}
	return nodelib.Value{}
}

// checkTables refuses any table but a reference.
func checkTables(args []any, pos nodelib.Pos) error {
	for _, arg := range args {
		if t, isTable := arg.(table); isTable {
			if name := t.text("key") + t.text("param"); len(t) != 1 || name == "" || name[0] == '$' {
				return refuse(pos, `a tree cannot hold the table %.60s: give a number, a text, true, false or { key = "name" }`, literal(t))
			}
		}
	}
	return nil
}

// paramsOf is the inverse of describe.
func paramsOf(described table, pos nodelib.Pos) (params []nodelib.Param, err error) {
	named := map[string]bool{}
	for _, value := range described.values() {
		fields := as[table](value)
		p := nodelib.Param{Name: fields.text("name"), Type: nodelib.ParamType(fields.text("type")),
			Values: textsOf(fields.list("values")), Optional: as[bool](fields.get("optional"))}
		if p.Name == "" || named[p.Name] || !slices.Contains(nodelib.ParamTypes(), p.Type) {
			return nil, refuse(pos, `%.60s describes no parameter: give it a name of its own and a type, as in { name = "speed", type = "float" }`, literal(value))
		}
		p.Default, named[p.Name] = valueOf(fields.get("default"), &p), true
		params = append(params, p)
	}
	return params, nil
}

// typeWith returns the narrowest type that takes a value and all that an earlier type, if any, takes.
func typeWith(earlier nodelib.ParamType, value any) nodelib.ParamType {
	for _, t := range []nodelib.ParamType{nodelib.TypeBool, nodelib.TypeInt, nodelib.TypeFloat, nodelib.TypeString} {
		if (earlier == "" || earlier == t || earlier == nodelib.TypeInt && t == nodelib.TypeFloat) && suits(value, &nodelib.Param{Type: t}) {
			return t
		}
	}
	return nodelib.TypeAny
}
