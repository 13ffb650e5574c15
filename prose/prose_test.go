package prose

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Counted(0, "tick"), "0 ticks"},
		{Counted(int64(1), "tick"), "1 tick"},
		{Listed(nil, "and"), ""},
		{Listed([]string{"a"}, "and"), "a"},
		{Listed(Quoted([]string{"a", "b", `c"`}), "or"), `"a", "b" or "c\""`},
		{Capitalised("élan vital"), "Élan vital"},
		{Capitalised(""), ""},
		{Meant("guard") + Meant(""), ` (did you mean "guard"?)`},
		{Capitalised("\xffa"), "\xffa"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
