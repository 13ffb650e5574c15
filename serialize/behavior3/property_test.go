package behavior3

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/model"
)

func TestHostileTextRoundTrips(t *testing.T) {
	pieces := rapid.SampledFrom([]string{`"`, "'", "]]", "--", "<", "\n", "\r", "\t", "$", "$$", "{0}", "😀", `\`, " ", "#", ": ", "NO", "null", "007",
		"\x00", "\u0085", "\u2028", "//", "/*", "wait", "tree", "é"})
	hostile := rapid.Map(rapid.SliceOfN(pieces, 0, 3), func(parts []string) string { return strings.Join(parts, "") })
	name := hostile.Filter(func(s string) bool { return strings.TrimSpace(s) != "" })
	values := rapid.OneOf(hostile.AsAny(), rapid.Float64().AsAny(), rapid.Bool().AsAny(), rapid.Just[any](nil), rapid.SliceOfN(hostile, 1, 2).AsAny())
	properties := rapid.MapOfN(hostile, values, 0, 3)
	source := rapid.Custom(func(t *rapid.T) jsonMap {
		texts := func(m jsonMap) jsonMap {
			m["title"], m["description"], m["properties"] = hostile.Draw(t, "title"), hostile.Draw(t, "doc"), properties.Draw(t, "properties")
			m["x"+hostile.Draw(t, "key")] = values.Draw(t, "extra")
			return m
		}
		types := rapid.SliceOfNDistinct(name, 2, 3, rapid.ID).Draw(t, "types")
		custom := []any{texts(jsonMap{"name": types[0], "category": "condition"}), texts(jsonMap{"name": types[1], "category": "composite"})}
		var trees []any
		for i := range 2 {
			nodes, ids := jsonMap{}, rapid.SliceOfNDistinct(name, 1, 5, rapid.ID).Draw(t, "ids")
			for j, id := range ids {
				n := texts(jsonMap{"id": id, "name": rapid.SampledFrom(append([]string{"Sequence", "Wait", "Inverter", "t1"}[:4-i], types...)).Draw(t, "type")})
				if later := ids[j+1:]; len(later) > 0 && rapid.Bool().Draw(t, "parent") {
					n["children"] = rapid.SliceOfN(rapid.SampledFrom(later), 1, 2).Draw(t, "children")
				}
				nodes[id] = n
			}
			trees = append(trees, texts(jsonMap{"id": fmt.Sprint("t", i), "root": ids[0], "nodes": nodes}))
		}
		return jsonMap{"trees": trees, "custom_nodes": custom}
	})
	for seed := range 200 {
		data, err := json.Marshal(source.Example(seed))
		if err != nil {
			t.Fatal(err)
		}
		if roundTrips(t, string(data)); t.Failed() {
			t.Fatalf("seed %d: %s", seed, data)
		}
	}
}

// FuzzRead holds that a refusal has a place, and that what is read can be saved, exported and read again unchanged.
func FuzzRead(f *testing.F) {
	f.Add(project)
	f.Add("/* c */" + chain(3, `"%d"`))
	f.Add(treeOf(`"a":{"name":"Sequence","properties":{"_hebt":"if","_branch":"B"},"children":["b","c"],"display":{"x":1,"y":2}},
		"b":{"name":"hint","properties":{"_hebt":"hint","name":"H"}},"c":{"name":"Wait","properties":{"milliseconds":1.5}}`))
	f.Fuzz(func(t *testing.T, source string) {
		Recognises([]byte(source))
		imported, problems := tryRead(source)
		if imported == nil {
			if !model.HasErrors(problems) || problems[0].Pos.Line < 1 {
				t.Fatal(problems)
			}
			return
		}
		p := reloaded(t, imported)
		again := mustRead(t, exported(t, p))
		if len(again.Trees) != len(imported.Trees) {
			t.Fatalf("%d trees became %d", len(imported.Trees), len(again.Trees))
		}
		sizes := 0
		for i := range again.Trees {
			sizes += again.Trees[i].Size() - imported.Trees[i].Size()
		}
		if sizes != 0 {
			t.Fatalf("the export has %d more nodes", sizes)
		}
	})
}

func wideTree(nodes int) string {
	var all strings.Builder
	for i := range nodes {
		fmt.Fprintf(&all, `"n%d":{"id":"n%[1]d","title":"Node %[1]d","description":"","display":{"x":%[1]d,"y":%[1]d},`, i)
		if first := 9*i + 1; first+1 < nodes {
			var ids []string
			for child := first; child < min(first+9, nodes); child++ {
				ids = append(ids, fmt.Sprint("n", child))
			}
			fmt.Fprintf(&all, `"name":"Sequence","properties":{},"children":%s},`, listOf(ids).compact())
		} else {
			fmt.Fprintf(&all, `"name":"Act%d","properties":{"n":%d}},`, i%100, i)
		}
	}
	return `{"title":"T","root":"n0","nodes":{` + all.String() + `}}`
}

func BenchmarkRead(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			source := wideTree(nodes)
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, source)
			}
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			imported := mustRead(b, wideTree(nodes))
			imported.Library.Path = "l.nodes.yaml"
			p := model.NewProject("/p", imported.Trees[0], imported.Library)
			b.ReportAllocs()
			for b.Loop() {
				Write(p, imported.Trees)
			}
		})
	}
}
