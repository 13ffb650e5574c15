package xmlfile

import (
	"strings"

	"hebt/nodelib"
)

func properties(list *element) []nodelib.Param {
	var params []nodelib.Param
	for _, e := range ownChildren(list) {
		p := nodelib.Param{Name: e.child("Key", "Name").value(), Type: paramType(e.child("Type").value()), Doc: e.child("Description").value(),
			Origin: originOf(e, map[string]string{"Key": "name", "Name": "name", "Type": "type",
				"Value": "default", "Default": "default", "DefaultValue": "default"}, "Description")}
		if given := e.child("Value", "DefaultValue", "Default"); given != nil {
			p.Default = valueOf(given.text, p.Type)
		} else if e.text != "" {
			p.Default = valueOf(e.text, p.Type)
		}
		params = append(params, p)
	}
	return params
}

// paramType takes a C# type under its .NET name or its keyword. A type of the game's own takes any value.
func paramType(csharp string) nodelib.ParamType {
	csharp, _, _ = strings.Cut(csharp, ",")
	switch strings.TrimPrefix(strings.ToLower(strings.TrimSpace(csharp)), "system.") {
	case "single", "float", "double", "decimal":
		return nodelib.TypeFloat
	case "int", "int16", "int32", "int64", "uint", "uint16", "uint32", "uint64", "byte", "sbyte", "short", "ushort", "long", "ulong":
		return nodelib.TypeInt
	case "boolean", "bool":
		return nodelib.TypeBool
	case "string", "char":
		return nodelib.TypeString
	}
	return nodelib.TypeAny
}

// valueOf reads a default. One that does not fit its type stays text, for the checks to explain.
func valueOf(text string, t nodelib.ParamType) nodelib.Value {
	switch {
	case t == nodelib.TypeString:
		return literalText(text)
	case text == "":
		return nodelib.Value{}
	case t == nodelib.TypeBool:
		return boolean(text)
	case t == nodelib.TypeFloat:
		// A European .NET writes 1,5, and C# source 1.5f.
		if v := nodelib.Guess(strings.Replace(strings.TrimRight(text, "fF"), ",", ".", 1)); v.Kind == nodelib.NumberValue {
			return v
		}
	}
	if v := nodelib.Guess(text); v.Kind != nodelib.TextValue {
		return v
	}
	return literalText(text)
}

// literalText keeps a leading dollar sign, which means nothing in this format, from making a reference.
func literalText(text string) nodelib.Value {
	if strings.HasPrefix(text, "$") {
		text = "$" + text
	}
	return nodelib.Text(text)
}

func boolean(text string) nodelib.Value {
	if b, ok := nodelib.Text(text).AsBool(); ok {
		return nodelib.Bool(b)
	}
	if text == "1" || text == "0" {
		return nodelib.Bool(text == "1")
	}
	return nodelib.Text(text)
}
