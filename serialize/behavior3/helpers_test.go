package behavior3

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"hebt/analysis"
	"hebt/model"
	"hebt/serialize/exchange"
	"hebt/serialize/yamlfile"
)

// tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Errorf(string, ...any)
	Fatalf(string, ...any)
}

func tryRead(data string) (*exchange.Imported, []model.Problem) {
	return Read(context.Background(), exchange.Source{Path: "in.json", Data: []byte(data), Known: model.NewProject("/p")})
}

func mustRead(t tester, data string) *exchange.Imported {
	t.Helper()
	imported, problems := tryRead(data)
	if imported == nil {
		t.Fatalf("%v\n%s", problems, data)
	}
	return imported
}

// reloaded makes a project of an import by way of its YAML files, which sort against the import's order.
func reloaded(t tester, imported *exchange.Imported) *model.Project {
	t.Helper()
	var documents []model.Document
	for i, tree := range imported.Trees {
		again, problems := yamlfile.ReadTree(fmt.Sprintf("%d.tree.yaml", 999-i), yamlfile.EncodeTree(tree))
		if again == nil {
			t.Fatalf("%v", problems)
		}
		documents = append(documents, again)
	}
	if imported.Library != nil {
		again, problems := yamlfile.ReadLibrary("in.nodes.yaml", yamlfile.EncodeLibrary(imported.Library))
		if again == nil {
			t.Fatalf("%v", problems)
		}
		documents = append(documents, again)
	}
	return model.NewProject("/p", documents...)
}

func exported(t tester, p *model.Project) string {
	t.Helper()
	data, problems := Write(p, p.Trees())
	if model.HasErrors(problems) || !json.Valid(data) {
		t.Fatalf("%v\n%s", problems, data)
	}
	return string(data)
}

func passesChecks(t tester, p *model.Project, allowed ...string) {
	t.Helper()
	for _, problem := range analysis.Check(p) {
		if problem.Severity == model.Error && !slices.Contains(allowed, problem.Code) {
			t.Errorf("%v", problem)
		}
	}
}

type jsonMap = map[string]any

func decoded(t tester, data string) jsonMap {
	t.Helper()
	var top jsonMap
	if err := json.Unmarshal([]byte(data), &top); err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return top
}

// roundTrips holds an export to its source, by encoding/json alone.
func roundTrips(t tester, source string, allowed ...string) *model.Project {
	t.Helper()
	p := reloaded(t, mustRead(t, source))
	passesChecks(t, p, allowed...)
	sameJSON(t, "", decoded(t, source), decoded(t, exported(t, p)))
	return p
}

// sameJSON allows only what the editor needs: more custom nodes, and the places of nodes that had none.
func sameJSON(t tester, path string, want, got any) {
	t.Helper()
	switch w := want.(type) {
	case jsonMap:
		g, _ := got.(jsonMap)
		keys := maps.Clone(w)
		maps.Copy(keys, g)
		for key := range keys {
			a, wanted := w[key]
			b, present := g[key]
			_, isNode := g["name"]
			switch {
			case key == "custom_nodes" && reflect.TypeOf(b) == reflect.TypeFor[[]any]():
				declared, _ := a.([]any)
				declared, now := withoutBuiltins(declared), withoutBuiltins(b.([]any))
				sameJSON(t, path+"/"+key, declared, now[:min(len(declared), len(now))])
			case isNode && (key == "display" || key == "id" && !wanted):
			case wanted != present:
				t.Errorf("%s/%s: was %#v, is %#v", path, key, a, b)
			default:
				sameJSON(t, path+"/"+key, a, b)
			}
		}
	case []any:
		g, ok := got.([]any)
		if !ok || len(g) != len(w) {
			t.Errorf("%s: was %v, is %v", path, want, got)
			return
		}
		for i := range w {
			sameJSON(t, fmt.Sprint(path, "/", i), w[i], g[i])
		}
	default:
		if want != got {
			t.Errorf("%s: was %#v, is %#v", path, want, got)
		}
	}
}

// withoutBuiltins drops the custom nodes that stand for ours, which are declared as they are met.
func withoutBuiltins(declared []any) []any {
	return slices.DeleteFunc(append([]any{}, declared...), func(custom any) bool {
		properties, _ := custom.(jsonMap)["properties"].(jsonMap)
		return properties["_hebt"] != nil
	})
}

func treesIn(top jsonMap) []jsonMap {
	if data, ok := top["data"].(jsonMap); ok {
		top = data
	}
	listed, ok := top["trees"].([]any)
	if !ok {
		return []jsonMap{top}
	}
	var trees []jsonMap
	for _, tree := range listed {
		trees = append(trees, tree.(jsonMap))
	}
	return trees
}

func places(t tester, data string) map[string][2]float64 {
	found := map[string][2]float64{}
	for i, tree := range treesIn(decoded(t, data)) {
		nodes, _ := tree["nodes"].(jsonMap)
		for id, n := range nodes {
			display, _ := n.(jsonMap)["display"].(jsonMap)
			x, _ := display["x"].(float64)
			y, _ := display["y"].(float64)
			found[fmt.Sprint(i, id)] = [2]float64{x, y}
		}
	}
	return found
}

// treeOf wraps nodes in a tree whose root is a.
func treeOf(nodes string) string { return `{"id":"t","title":"T","root":"a","nodes":{` + nodes + `}}` }
