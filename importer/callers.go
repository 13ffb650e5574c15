package importer

import (
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
)

// fitCallers gives the imported trees the parameters that the project's other trees pass to them already.
// Other tools need no declaration, and the file of a subtree is often imported after that of its caller.
func fitCallers(p *model.Project, imported *exchange.Imported) {
	places := map[string]int{}
	for i, t := range imported.Trees {
		places[t.Name] = i
	}
	for _, caller := range p.Trees() {
		if _, replaced := places[caller.Name]; replaced {
			continue
		}
		for n := range caller.All() {
			i, called := places[n.SubtreeName()]
			if !called || n.SubtreeName() == "" {
				continue
			}
			for _, s := range n.With {
				if t := imported.Trees[i]; s.Name != "tree" && nodelib.FindParam(t.Params, s.Name) == nil {
					t = t.Copy()
					t.Params = append(slices.Clip(t.Params), nodelib.Param{Name: s.Name, Type: nodelib.TypeAny, Optional: true})
					imported.Trees[i] = t
				}
			}
		}
	}
}
