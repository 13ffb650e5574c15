package btcpp_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

func FuzzRead(f *testing.F) {
	for _, c := range rows() {
		f.Add([]byte(c.file))
	}
	guard, _ := ownProject(f, "../../preview/testdata/guard").write(f)
	f.Add([]byte(guard))
	f.Add([]byte(withModel))
	f.Fuzz(func(t *testing.T, data []byte) {
		known := model.NewProject("")
		read, problems := btcpp.Read(context.Background(), exchange.Source{Path: "test.xml", Data: data, Known: known})
		if read == nil {
			if !model.HasErrors(problems) {
				t.Fatal("refused without a reason")
			}
			return
		}
		first := projectOf(known, read)
		if len(read.Trees) == 0 && read.Library == nil {
			return
		}
		exported, _ := first.write(t)
		if saved, _ := first.saved(t).write(t); saved != exported {
			t.Fatalf("after a save the export differs %s", firstDifference(exported, saved))
		}
		second := readText(t, exported)
		if a, b := shapes(first), shapes(second); a != b {
			t.Fatalf("the trees changed from\n%s to\n%s through\n%s", a, b, exported)
		}
	})
}

// shapes counts the nodes of each tree, since types may be inferred anew.
func shapes(i imported) string {
	sizes := map[int]int{}
	for _, tree := range i.Trees {
		sizes[tree.Size()]++
	}
	return fmt.Sprint(sizes)
}

func BenchmarkRead(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		var nodes strings.Builder
		for i := range size / 4 {
			fmt.Fprintf(&nodes, `<Fallback name="n%d"><Condition ID="Is%d"/><Go to="{goal}" speed="%[1]d" _skipIf="x&gt;%[1]d"/><Sleep msec="5"/></Fallback>`, i, i%50)
		}
		text := inV4("<Sequence>" + nodes.String() + "</Sequence>")
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				readText(b, text)
			}
		})
	}
}
