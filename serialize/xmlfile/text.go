package xmlfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hebt/nodelib"
)

// quotedMark is the attribute of an element whose text stands in quotation marks, with backslash escapes.
const quotedMark = "Quoted"

// survives reports whether XML 1.0 can hold a text, and whether it is the same once padding is ignored.
func survives(s string) bool {
	return s == strings.TrimSpace(s) && utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool {
		return r != '\n' && r != '\t' && unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r)
	})
}

func quoted(name, s string) *builder {
	return (&builder{Name: name, Text: strconv.Quote(s)}).set("", quotedMark, "true")
}

func text(name, s string) *builder {
	if !survives(s) {
		return quoted(name, s)
	}
	return &builder{Name: name, Text: s}
}

func optional(name, s string) *builder {
	if s == "" {
		return nil
	}
	return text(name, s)
}

// yamlText leaves out the line feed that ends any YAML.
func yamlText(name, s string) *builder {
	if s == "" {
		return nil
	}
	if lines, ended := strings.CutSuffix(s, "\n"); ended && lines != "" && survives(lines) {
		return text(name, lines)
	}
	return quoted(name, s)
}

func flag(name string, on bool) *builder {
	if !on {
		return nil
	}
	return text(name, "true")
}

func names(name, each string, values []string) *builder {
	return list(name, values, func(s string) *builder { return text(each, s) })
}

func isQuoted(e *element) bool {
	on, _ := boolean(e.child(quotedMark).value()).AsBool()
	return on
}

func (r *treeReader) text(e *element) string {
	for _, c := range e.all() {
		if c.source != nil {
			r.fail(c.pos, "wrong-shape", "<%s> holds text, so <%s> cannot stand in it: move it out, or write < as &lt;", e.name, c.name)
		}
	}
	if !isQuoted(e) {
		return e.value()
	}
	s, err := strconv.Unquote(e.text)
	if err != nil {
		r.fail(e.pos, "wrong-shape", `<%s> is marked Quoted, but is not: write it as "one\nline", or remove the mark`, e.name)
	}
	return s
}

func (r *treeReader) yamlText(e *element) string {
	s := r.text(e)
	if s != "" && !isQuoted(e) {
		s += "\n"
	}
	return s
}

func (r *treeReader) flag(e *element) bool {
	on, ok := boolean(e.text).AsBool()
	if !ok {
		r.fail(e.pos, "wrong-shape", "%s cannot be %q: write true or false", e.name, e.text)
	}
	return on
}

// names reads a list of names, or a single one.
func (r *treeReader) names(e *element) (all []string) {
	if e.text != "" {
		return []string{r.text(e)}
	}
	for _, c := range ownChildren(e) {
		all = append(all, r.text(c))
	}
	return all
}

// The types of values that C# has no name for.
const (
	speltNumber = "Number" // in a spelling of YAML's, such as 0x1F
	structure   = "YAML"
)

func typeOf(v nodelib.Value) string {
	switch {
	case v.Kind == nodelib.TextValue:
		return "System.String"
	case v.Kind == nodelib.BoolValue:
		return "System.Boolean"
	case v.Kind == nodelib.Structure:
		return structure
	case nodelib.Guess(v.Text) != v:
		return speltNumber
	}
	if _, err := strconv.ParseInt(v.Text, 10, 32); err == nil {
		return "System.Int32"
	}
	return "System.Single"
}

// valueTag writes a value that is no property, with its type unless that is plain to see.
func valueTag(name string, v nodelib.Value) *builder {
	if !v.Given() {
		return nil
	}
	b := text(name, v.Text)
	if typed(v.Text, "", nodelib.TypeFloat) != v || typed(v.Text, "", nodelib.TypeAny) != v {
		b.set("", "Type", typeOf(v))
	}
	return b
}

func (r *treeReader) value(e *element, expected nodelib.ParamType) nodelib.Value {
	return typed(r.text(e), e.child("Type").value(), expected)
}

// typed reads text as the type that the file gives or else as the one expected. What does not fit stays text.
func typed(s, given string, expected nodelib.ParamType) nodelib.Value {
	switch {
	case given == structure:
		return nodelib.Value{Kind: nodelib.Structure, Text: s}
	case given == speltNumber:
		return nodelib.Value{Kind: nodelib.NumberValue, Text: s}
	case paramType(given) != nodelib.TypeAny:
		expected = paramType(given)
	}
	switch expected {
	case nodelib.TypeString, nodelib.TypeEnum:
		return nodelib.Text(s)
	case nodelib.TypeBool:
		return speltBoolean(s)
	case nodelib.TypeFloat:
		if v := valueOf(s, expected); v.Kind == nodelib.NumberValue {
			return v
		}
	}
	if strings.EqualFold(s, "true") || strings.EqualFold(s, "false") {
		return speltBoolean(s)
	}
	if v := nodelib.Guess(s); v.Kind != nodelib.TextValue {
		return v
	}
	return nodelib.Text(s)
}

// speltBoolean keeps the spellings that YAML keeps.
func speltBoolean(s string) nodelib.Value {
	if s == "True" || s == "TRUE" || s == "False" || s == "FALSE" {
		return nodelib.Value{Kind: nodelib.BoolValue, Text: s}
	}
	return boolean(s)
}
