package nodelib

import (
	"strings"
	"testing"
)

func TestLiteralConvertsByType(t *testing.T) {
	percent := Param{Type: TypeInt, Min: Number(0), Max: Number(100)}
	gait := Param{Type: TypeEnum, Values: []string{"walk", "run"}}
	for _, c := range []struct {
		param Param
		value Value
		want  any
		says  string
	}{
		{percent, Value{NumberValue, "010"}, 10.0, ""},
		{percent, Number(1.5), nil, "a whole number from 0 to 100"},
		{percent, Number(101), nil, "from 0 to 100"},
		{percent, Text("ten"), nil, `cannot be "ten"`},
		{Param{Type: TypeFloat}, Value{NumberValue, ".inf"}, nil, "a number"},
		{Param{Type: TypeString}, Value{NumberValue, "007"}, "007", ""},
		{Param{Type: TypeString}, Text("$$5"), "$5", ""},
		{Param{Type: TypeString, Names: NamesKey}, Text("$$5"), "$$5", ""},
		{Param{Type: TypeString, Names: NamesHint}, Text(" "), nil, "give a name"},
		{Param{Type: TypeBool}, Text("yes"), true, ""},
		{Param{Type: TypeAny}, Text("yes"), "yes", ""},
		{Param{Type: TypeAny}, Value{Structure, "[1]"}, nil, "a single value"},
		{Param{Type: TypeEnum, Values: []string{"null"}}, Value{Structure, "null"}, "null", ""},
		{Param{Type: TypeString}, Value{Structure, "null"}, nil, "in quotation marks if the word is meant"},
		{Param{Type: TypeInt}, Text("30"), nil, "without quotation marks"},
		{gait, Text("wlak"), nil, `did you mean "walk"`},
	} {
		got, err := c.param.Literal(c.value)
		if got != c.want || (err == nil) != (c.says == "") || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s given %q: got %v, %v", c.param.Type, c.value.Text, got, err)
		}
	}
}

func TestTypedTextReadsBackAsTheSameValue(t *testing.T) {
	p := Param{Type: TypeAny}
	for _, v := range []Value{Bool(true), Text("true"), Number(-2.5), Number(1e21), Text("3"), Text(""), Text(" a"), Text(`"q"`), Text("$hp")} {
		if got := p.Parse(p.Format(v)); got != v {
			t.Errorf("%+v came back as %+v", v, got)
		}
	}
}

func TestNearestSuggestsOnlyCloseNames(t *testing.T) {
	known := []string{"sequence", "selector", "if", "LowHealth"}
	for name, want := range map[string]string{"selecter": "selector", "low_health": "LowHealth", "Sequence": "sequence", "x": "", "Teleport": ""} {
		if got, _ := Nearest(name, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestLibrariesRestateButNeverReplaceBuiltins(t *testing.T) {
	library := &Library{
		Entries:  []*Descriptor{{Name: "wait", Kind: Action}, {Name: "Reload", Kind: Action}, {Name: "Reload", Kind: Condition}},
		Builtins: []*Descriptor{{Name: "timed_loop", Label: "For a while", Levels: BaseOnly, Params: []Param{{Initial: Number(4)}}}},
	}
	catalog := NewCatalog(library)
	if !catalog.Node("wait").Builtin || catalog.Node("Reload").Kind != Action || catalog.Condition("Reload").Kind != Condition {
		t.Error("a name has the wrong descriptor")
	}
	if d := catalog.Node("timed_loop"); d.Title() != "For a while" || d.AllowedIn(true) || d.Params[0].Initial != Number(4) {
		t.Errorf("restated as %+v", d)
	}
	if NewCatalog().Node("timed_loop").Title() != "Timed loop" {
		t.Error("one project's library changed another's built-in")
	}
}
