package bindings

import (
	"go/token"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestNamesThatNeedNoChangeChooseFirst(t *testing.T) {
	got := newScope("World").claimAll("", []string{"take cover", "TakeCover", "TAKE_COVER", "world", "isOK", "été", "3d", "?"})
	want := []string{"TakeCover_2", "TakeCover", "TakeCover_3", "World_2", "IsOK", "Été", "X3d", "Unnamed"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyNamesGiveDistinctPublicIdentifiers(t *testing.T) {
	names := rapid.Custom(func(t *rapid.T) []string { return rapid.SliceOf(rapid.String()).Draw(t, "names") })
	for seed := range 300 {
		seen := map[string]bool{}
		for _, identifier := range newScope().claimAll("", names.Example(seed)) {
			if !token.IsIdentifier(identifier) || !token.IsExported(identifier) || seen[identifier] {
				t.Fatalf("%q from %q", identifier, names.Example(seed))
			}
			seen[identifier] = true
		}
	}
}
