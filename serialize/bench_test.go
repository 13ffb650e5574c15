package serialize_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"hebt/assets"
)

// BenchmarkOpen500Trees reports opening as a multiple of reading and parsing the files with yaml.v3 alone.
func BenchmarkOpen500Trees(b *testing.B) {
	example, _ := assets.Example("guard")
	source, err := fs.ReadFile(example, "guard.tree.yaml")
	must(b, err)
	files := map[string]string{}
	for i := range 500 {
		files[fmt.Sprint(i, ".tree.yaml")] = string(source)
	}
	dir := folder(b, files)
	var parsing time.Duration
	for b.Loop() {
		open(b, dir)
		b.StopTimer()
		start := time.Now()
		for file := range files {
			data, err := os.ReadFile(filepath.Join(dir, file))
			must(b, err)
			must(b, yaml.Unmarshal(data, new(yaml.Node)))
		}
		parsing += time.Since(start)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(parsing), "x-parse")
}
