package nodelib

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func FuzzParseCall(f *testing.F) {
	for _, text := range []string{"Say", `Say("Halt, you!", 2)`, "Go( 'a)', true , $x, 007 )", `Say("\`, "(,)"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, args, err := ParseCall(text)
		if err != nil {
			return
		}
		written := make([]string, len(args))
		for i, arg := range args {
			if written[i] = arg.Text; arg.Kind == TextValue {
				written[i] = strconv.Quote(arg.Text)
			}
		}
		tidy := name + "(" + strings.Join(written, ", ") + ")"
		if nameAgain, argsAgain, err := ParseCall(tidy); err != nil || name == "" || nameAgain != name || !slices.Equal(args, argsAgain) {
			t.Fatalf("%q is %q %v, but %q is %q %v, %v", text, name, args, tidy, nameAgain, argsAgain, err)
		}
	})
}
