package cli_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hebt/cli"
)

// projectOfSize writes a project whose one tree has about that many nodes, and a named branch for every five.
func projectOfSize(b *testing.B, nodes int) string {
	var tree strings.Builder
	tree.WriteString("hebt: 1\ntree: t\nroot:\n  type: selector\n  children:\n")
	for i := range nodes / 5 {
		fmt.Fprintf(&tree, "    - {branch: B%d, type: sequence, children: [{type: check, condition: {type: Alive}}, {type: Go}, {type: wait, with: {seconds: 1}}]}\n", i)
	}
	dir := b.TempDir()
	for name, content := range map[string]string{
		"t.tree.yaml":     tree.String(),
		"l.nodes.yaml":    "hebt: 1\nlibrary: l\nactions: [{name: Go}]\nconditions: [{name: Alive, preview: true}]\n",
		"s.scenario.yaml": "hebt: 1\nscenario: s\nticks: 3\nagents: [{name: a, stack: [t]}]\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}

// BenchmarkScaling gives each command's time and allocated bytes at 100,000 nodes over those at 10,000.
func BenchmarkScaling(b *testing.B) {
	small, large := projectOfSize(b, 10_000), projectOfSize(b, 100_000)
	for name, line := range map[string]string{
		"check": "check", "sim": "sim s.scenario.yaml --json", "json": "export --format json -o -",
		"lua": "export t.tree.yaml --format lua -o -", "svg": "export t.tree.yaml --format svg -o -",
	} {
		b.Run(name, func(b *testing.B) {
			cost := func(dir string, runs int) (seconds, bytes float64) {
				b.Chdir(dir)
				var before, after runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&before)
				start := time.Now()
				for range runs {
					if status := cli.Run(strings.Fields(line), cli.Env{Stdout: io.Discard, Stderr: io.Discard}); status != 0 {
						b.Fatalf("hebt %s exits with %d", line, status)
					}
				}
				seconds = time.Since(start).Seconds()
				runtime.ReadMemStats(&after)
				return seconds / float64(runs), float64(after.TotalAlloc-before.TotalAlloc) / float64(runs)
			}
			for b.Loop() {
				smallSeconds, smallBytes := cost(small, 5)
				seconds, bytes := cost(large, 1)
				b.ReportMetric(seconds/smallSeconds, "x-time")
				b.ReportMetric(bytes/smallBytes, "x-bytes")
			}
		})
	}
}
