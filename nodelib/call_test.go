package nodelib

import (
	"slices"
	"strings"
	"testing"
)

func TestParseCall(t *testing.T) {
	for text, want := range map[string][]Value{
		"Say":                       nil,
		" Say ( ) ":                 nil,
		"Say(walk)":                 {Text("walk")},
		"Say( 33, true,007 )":       {Number(33), Bool(true), {NumberValue, "007"}},
		`Say("a, (b)\"", '5', x y)`: {Text(`a, (b)"`), Text("5"), Text("x y")},
	} {
		name, args, err := ParseCall(text)
		if name != "Say" || !slices.Equal(args, want) || err != nil {
			t.Errorf("%s: got %q %v %v, want %v", text, name, args, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "no name", "(1)": "no name", "Say(1": "closing bracket", "Say(1,)": "empty argument", "Say(,1)": "empty argument",
		`Say("a)`: "unclosed quote", `Say('a)`: "unclosed quote", `Say("a" b)`: "put a comma",
	} {
		if _, _, err := ParseCall(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error about %s", text, err, want)
		}
	}
}
