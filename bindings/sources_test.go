package bindings_test

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/link"
	"hebt/sdk"
)

func TestEverySourceFileIsEmbeddedAndNoTest(t *testing.T) {
	for dir, embedded := range map[string]fs.FS{
		"../engine": engine.Sources(), "../link": link.Sources(), "../sdk/lua/hebt": sdk.Lua(), "../sdk/csharp/Hebt": sdk.CSharp(),
	} {
		if got, want := filesIn(t, embedded), slices.DeleteFunc(filesIn(t, os.DirFS(dir)), staysHere); !slices.Equal(got, want) {
			t.Errorf("mend the go:embed lines for %s, which take\n%q, want\n%q", dir, got, want)
		}
	}
}

// staysHere reports whether a game is better without that file.
func staysHere(file string) bool {
	return !slices.Contains([]string{".go", ".lua", ".cs"}, path.Ext(file)) ||
		strings.HasSuffix(file, "_test.go") || file == "source_list.go" || path.Dir(file) == "client"
}

func filesIn(t *testing.T, dir fs.FS) (files []string) {
	t.Helper()
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheLicenceIsTheProjectsOwn(t *testing.T) {
	if own, err := os.ReadFile("../LICENSE"); err != nil || string(own) != sdk.Licence() {
		t.Errorf("sdk/LICENSE differs from LICENSE (%v): copy it again", err)
	}
}
