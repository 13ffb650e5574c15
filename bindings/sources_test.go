package bindings_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/sdk"
)

func TestEverySourceFileIsEmbeddedAndNoTest(t *testing.T) {
	for pattern, embedded := range map[string]fs.FS{
		"../engine/*.go": engine.Sources(), "../sdk/lua/hebt/*": sdk.Lua(), "../sdk/csharp/Hebt/*.cs": sdk.CSharp(),
	} {
		paths, _ := filepath.Glob(pattern) // The patterns are sound.
		var want []string
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				want = append(want, filepath.Base(path))
			}
		}
		if got, err := fs.Glob(embedded, "*"); err != nil || !slices.Equal(got, want) {
			t.Errorf("of %s, go:embed takes %q (%v), want %q", pattern, got, err, want)
		}
	}
}

func TestTheLicenceIsTheProjectsOwn(t *testing.T) {
	if own, err := os.ReadFile("../LICENSE"); err != nil || string(own) != sdk.Licence() {
		t.Errorf("sdk/LICENSE differs from LICENSE (%v): copy it again", err)
	}
}
