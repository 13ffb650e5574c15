package analysis

import (
	"hebt/model"
	"hebt/nodelib"
)

func (w *walker) checkScripts(at site, n *model.Node, inCondition bool) {
	if names := n.Scripts(); len(names) > 0 && !at.inert {
		at.warn("foreign", scriptNotRun, "the script %s of %q is kept for export, but not run here: leave it, or say the same with an If or a Set",
			list(names, "and"), titleOf(n, w.types.Lookup(n.Type, inCondition)))
	}
}

// checkRefinement checks what a composite's or a decorator's preview says besides its built-in.
func checkRefinement(at site, d *nodelib.Descriptor, types *types) {
	if types.Builtin(d.Preview.As) == nil {
		return
	}
	if d.Preview.Pattern != "" && d.Preview.Refinement() == nil {
		remedy := "remove it"
		if fitting := nodelib.PatternsFor(d.Preview.As); len(fitting) > 0 {
			remedy = "use " + list(fitting, "or") + ", or remove it"
		}
		at.warn("preview.pattern", previewInvalid, "%q is no pattern for %s, so it is ignored: %s", d.Preview.Pattern, d.Preview.As, remedy)
	}
	params := types.PreviewParams(d)
	for _, s := range d.Preview.With {
		key, p := "preview.with."+s.Name, nodelib.FindParam(params, s.Name)
		switch f, isFormula := nodelib.ParseFormula(s.Value); {
		case p == nil:
			at.warn(key, previewInvalid, "what plays %q has no parameter %q%s: correct or remove it", d.Name, s.Name, nodelib.DidYouMean(s.Name, paramNames(params)))
		case !isFormula:
			at.value(key, previewInvalid, s.Name, *p, s.Value)
		case d.Param(f.Param) == nil:
			at.warn(key, previewInvalid, "%q has no parameter %q%s: write it as $name, $name / 1000 or 1 / $name",
				d.Name, f.Param, nodelib.DidYouMean(f.Param, paramNames(d.Params)))
		}
	}
}
