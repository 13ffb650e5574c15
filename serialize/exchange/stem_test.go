package exchange

import "testing"

func TestNameOf(t *testing.T) {
	for file, want := range map[string]string{"ai/guard.tree.xml": "guard", `C:\ai\Old.NODES.xml`: "Old", "v1.2.lua": "v1.2", " .xml": "imported", "bare": "bare"} {
		if got := NameOf(file); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
