package yamlfile_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"hebt/model"
	"hebt/serialize"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line may still choose another.
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func decode(t failer, file, source string) model.Document {
	t.Helper()
	document := serialize.Decode(file, []byte(source))
	if broken, ok := document.(*model.Broken); ok {
		t.Fatalf("%v in\n%s", broken.Problems, source)
	}
	return document
}

func decodeTree(t failer, source string) *model.Tree {
	t.Helper()
	return decode(t, "t.tree.yaml", source).(*model.Tree)
}

func encode(t failer, document model.Document) string {
	t.Helper()
	data, err := serialize.Encode(document)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func sample(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func samples() []string {
	return []string{"all.tree.yaml", "all.nodes.yaml", "all.scenario.yaml", "hebt.yaml"}
}

// meaning spells out all of a value but its origins.
func meaning(t failer, v any) string {
	t.Helper()
	var plain any
	data, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(data, &plain)
	}
	if err == nil {
		dropOrigins(plain)
		data, err = json.Marshal(plain)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func dropOrigins(v any) {
	switch v := v.(type) {
	case map[string]any:
		delete(v, "Origin")
		for _, part := range v {
			dropOrigins(part)
		}
	case []any:
		for _, part := range v {
			dropOrigins(part)
		}
	}
}

func requireEqual(t failer, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

// requireStable checks that a document comes back from its file, and is then written the same again.
func requireStable(t failer, document model.Document) string {
	t.Helper()
	written := encode(t, document)
	read := decode(t, document.File(), written)
	if got, want := meaning(t, read), meaning(t, document); got != want {
		t.Fatalf("read\n%s\nwrote\n%s\nas\n%s", got, want, written)
	}
	requireEqual(t, encode(t, read), written)
	return written
}
