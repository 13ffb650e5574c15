package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"hebt/serialize/yamlfile"
)

// handWritten makes a tree of about that many nodes, with no ids and with comments.
func handWritten(nodes int) []byte {
	var source strings.Builder
	source.WriteString("hebt: 1\ntree: big\nroot:\n  type: selector\n  children:\n")
	for i := range nodes / 5 {
		fmt.Fprintf(&source, `    # Branch %[1]d.
    - branch: B%[1]d
      type: sequence
      children:
        - {type: check, condition: {type: Alive}}
        - {type: wait, with: {seconds: %[1]d}}
        - type: Walk
`, i)
	}
	return []byte(source.String())
}

// BenchmarkReadTree reports reading as a multiple of a bare yaml.v3 parse of the same text.
func BenchmarkReadTree(b *testing.B) {
	for _, nodes := range []int{1_000, 10_000, 100_000} {
		source := handWritten(nodes)
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			var parsing time.Duration
			for b.Loop() {
				if _, problems := yamlfile.ReadTree("big.tree.yaml", source); problems != nil {
					b.Fatal(problems)
				}
				b.StopTimer()
				start := time.Now()
				if err := yaml.Unmarshal(source, new(yaml.Node)); err != nil {
					b.Fatal(err)
				}
				parsing += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(parsing), "x-parse")
		})
	}
}

func BenchmarkEncodeTree(b *testing.B) {
	tree := decodeTree(b, string(handWritten(10_000)))
	for b.Loop() {
		yamlfile.EncodeTree(tree)
	}
}
