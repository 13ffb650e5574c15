package nodelib

import "testing"

func TestRespeltLeavesALibrarysOwnName(t *testing.T) {
	c := NewCatalog(&Library{Entries: []*Descriptor{{Name: "Wait", Kind: Action}}})
	for name, want := range map[string]string{"Sequence": "sequence", "SEQUENCE": "sequence", "ReactiveSequence": "reactive_sequence",
		"Reactive_Selector": "reactive_selector", "Wait": "Wait", "WAIT": "wait", "And": "And", "Dance": "Dance"} {
		if got := c.Respelt(name, false); got != want {
			t.Errorf("%s became %s, want %s", name, got, want)
		}
	}
}
