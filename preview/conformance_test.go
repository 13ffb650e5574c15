package preview_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/preview"
)

// Every trace is reproduced to the byte: ours, and any that lie beside the repository.
func TestTraces(t *testing.T) {
	var traces []string
	for _, folders := range []string{"testdata/conformance/*", "testdata/guard", "../../shared/conformance/*", "../../shared/examples/*"} {
		found, err := filepath.Glob(folders + "/*.expected.jsonl")
		if err != nil || len(found) == 0 && strings.HasPrefix(folders, "testdata") {
			t.Fatalf("no traces in %s: %v", folders, err)
		}
		traces = append(traces, found...)
	}
	for _, trace := range traces {
		stem := strings.TrimSuffix(trace, ".expected.jsonl")
		t.Run(strings.TrimPrefix(stem, "../../"), func(t *testing.T) {
			want, err := os.ReadFile(trace)
			if err != nil {
				t.Fatal(err)
			}
			p, s := open(t, stem+".scenario.yaml")
			var got strings.Builder
			if err := preview.WriteTrace(&got, start(t, p, s)); err != nil {
				t.Fatal(err)
			}
			gotLines, wantLines := strings.Split(got.String(), "\n"), strings.Split(strings.ReplaceAll(string(want), "\r", ""), "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Fatalf("line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
				}
			}
			if len(gotLines) != len(wantLines) {
				t.Fatalf("got %d lines, want %d", len(gotLines), len(wantLines))
			}
			if failures, err := preview.Test(p, s); err != nil || len(failures) > 0 {
				t.Errorf("expectations: %v, %v", failures, err)
			}
		})
	}
}
