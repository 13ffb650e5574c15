package btcpp

import (
	"slices"
	"strings"

	"hebt/nodelib"
)

func isPortTag(tag string) bool {
	return slices.Contains([]string{"input_port", "output_port", "inout_port", "bidirectional_port"}, tag)
}

// paramType gives the nearest of our types to one of C++.
func paramType(cpp string) nodelib.ParamType {
	cpp = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(cpp), "std::"), "_t")
	switch strings.TrimPrefix(cpp, "unsigned ") {
	case "bool":
		return nodelib.TypeBool
	case "float", "double":
		return nodelib.TypeFloat
	case "string":
		return nodelib.TypeString
	case "int", "unsigned", "uint", "short", "long", "size", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64":
		return nodelib.TypeInt
	}
	return nodelib.TypeAny
}

func cppType(t nodelib.ParamType) string {
	switch t {
	case nodelib.TypeBool, nodelib.TypeInt:
		return string(t)
	case nodelib.TypeFloat:
		return "double"
	case nodelib.TypeString, nodelib.TypeEnum:
		return "std::string"
	}
	return ""
}

// paramOf reads a port of a model. It also returns the port without our marks and its text.
func paramOf(port *element) (nodelib.Param, *element) {
	a := slices.Clone(attributesOf(port))
	p := nodelib.Param{Name: a.get("name"), Type: paramType(a.get("type")), Doc: strings.TrimSpace(port.Text)}
	if name := a.take(markName); strings.TrimSpace(name) != "" {
		p.Name = name
	}
	if p.Values = splitList(a.take("_values")); len(p.Values) > 0 {
		p.Type = nodelib.TypeEnum
	}
	p.Min, p.Max = markedValue(a.take("_min")), markedValue(a.take("_max"))
	isText := a.take(markText) != ""
	if text, given := a.find("default"); isText {
		p.Default = literalText(text)
	} else if given && text != "" {
		// A default that is a key is the runtime's affair; ours are plain values.
		if _, isKey := (notation{dialect: v4}).key(p.Name, text); !isKey {
			if p.Default = (notation{dialect: v4}).decode(p.Name, text, &p); !fits(p.Default, &p) {
				widen(&p)
			}
		}
	}
	p.Optional = a.take("_required") == "" && !p.Default.Given()
	return p, &element{Name: port.Name, Attrs: a, Children: port.Children}
}

func markedValue(text string) nodelib.Value {
	if text == "" {
		return nodelib.Value{}
	}
	return nodelib.Guess(text)
}

func widen(p *nodelib.Param) {
	p.Type, p.Values, p.Min, p.Max = nodelib.TypeAny, nil, nodelib.Value{}, nodelib.Value{}
}

// portOf writes a parameter as a port of a model. Of the port as it was imported, if it was, all stays that
// has not been edited since.
func portOf(name string, p *nodelib.Param, imported *element) *element {
	port, a, was := &element{Name: "input_port", Text: p.Doc}, pairs("name", name), anyParam(name)
	if imported != nil {
		port.Name, port.Children, a = imported.Name, imported.Children, slices.Clone(attributesOf(imported))
		was, _ = paramOf(imported)
	}
	if p.Type != was.Type && p.Type != nodelib.TypeAny {
		a.set("type", cppType(p.Type))
	}
	n := notation{dialect: v4}
	switch text := n.encode(p.Default, p); {
	case !p.Default.Given() && was.Default.Given():
		a.remove("default")
	case p.Default.Given() && p.Default != was.Default:
		a.set("default", text)
		if _, isKey := p.Reference(p.Default); !isKey && (text == "" || !n.means(name, text, p.Default, p)) {
			a.set(markText, "default")
		}
	}
	if a.get("name") != p.Name {
		a.set(markName, p.Name)
	}
	a.setGiven("_values", joinList(p.Values))
	a.setGiven("_min", p.Min.Text)
	a.setGiven("_max", p.Max.Text)
	if p.Required() {
		a.set("_required", "true")
	}
	port.Attrs = a
	return port
}

// readPorts adds the ports of a model's element to params, and to m what is needed to write them back.
func readPorts(e *element, params *[]nodelib.Param, m *memo) {
	isFirst := len(*params) == 0
	for _, child := range e.Children {
		p, bare := paramOf(child)
		if !isPortTag(child.Name) || strings.TrimSpace(p.Name) == "" || nodelib.FindParam(*params, p.Name) != nil ||
			p.Name == "tree" && isSubtreeTag(e.Name) {
			if isFirst {
				m.kept = append(m.kept, child)
			}
			continue
		}
		*params = append(*params, p)
		m.ports = append(m.ports, bare)
	}
}

// forgetUsualPorts drops what portOf would write anyway, once the parameters are final.
func forgetUsualPorts(params []nodelib.Param, m *memo) {
	m.ports = slices.DeleteFunc(m.ports, func(port *element) bool {
		p := nodelib.FindParam(params, attributesOf(port).get("name"))
		if p == nil || !isPort(p.Name) {
			return p == nil
		}
		usual := portOf(p.Name, p, nil)
		return usual.Name == port.Name && attributesOf(usual).equal(port.Attrs) && len(port.Children) == 0
	})
}

func writePorts(params []nodelib.Param, m *memo) (ports []*element) {
	for i, name := range portNames(params) {
		var imported *element
		if at := slices.IndexFunc(m.ports, func(e *element) bool { return attributesOf(e).get("name") == params[i].Name }); at >= 0 {
			imported = m.ports[at]
		}
		p := params[i]
		if slices.Contains(m.flags, flagInferred) && p.Type != nodelib.TypeEnum {
			p.Type = nodelib.TypeAny // A guess is no declaration.
		}
		ports = append(ports, portOf(name, &p, imported))
	}
	return append(ports, m.kept...)
}
