package analysis

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const paramFields = "name type default values min max doc optional"

// checkDeclarations checks the parameters of a tree or of a library entry, or a library's blackboard keys.
func checkDeclarations(owner site, key string, params []nodelib.Param) {
	seen := map[string]bool{}
	for i := range params {
		p := &params[i]
		at := owner.within(indexed(key, i), p.Origin)
		at.unknownFields(paramFields)
		switch {
		case strings.TrimSpace(p.Name) == "":
			at.fail("name", nameMissing, "this entry of %s has no name: give it one", key)
		case seen[p.Name]:
			at.fail("name", nameDuplicate, "%q is declared twice: rename one, or remove it", p.Name)
		}
		seen[p.Name] = true
		if checkDeclaration(at, p) && p.Default.Given() {
			if _, err := p.Literal(p.Default); err != nil {
				at.fail("default", declarationInvalid, "the default of %q %v", p.Name, err)
			}
		}
	}
}

// checkDeclaration reports whether a declaration says soundly which values fit.
func checkDeclaration(at site, p *nodelib.Param) bool {
	before := len(*at.problems)
	var typeNames []string
	for _, t := range nodelib.ParamTypes() {
		typeNames = append(typeNames, string(t))
	}
	numeric := p.Type == nodelib.TypeInt || p.Type == nodelib.TypeFloat
	switch {
	case p.Type == "":
		at.fail("type", declarationInvalid, "%q has no type: give one of %s", p.Name, strings.Join(typeNames, ", "))
	case !slices.Contains(typeNames, string(p.Type)):
		at.value("type", declarationInvalid, "the type of "+list([]string{p.Name}, ""), oneOf(typeNames...), nodelib.Text(string(p.Type)))
	case p.Type == nodelib.TypeEnum && len(p.Values) == 0:
		at.fail("values", declarationInvalid, "%q is an enum with nothing to choose from: list its values", p.Name)
	case p.Type == nodelib.TypeEnum && len(slices.Compact(slices.Sorted(slices.Values(p.Values)))) < len(p.Values):
		at.warn("values", declarationInvalid, "%q lists a value twice: remove one", p.Name)
	case p.Type != nodelib.TypeEnum && len(p.Values) > 0:
		at.warn("values", declarationInvalid, "%q is no enum, so its values are ignored: make it one, or remove them", p.Name)
	case !numeric && p.Min.Given():
		at.warn("min", declarationInvalid, "%q is no number, so its min is ignored: remove it", p.Name)
	case !numeric && p.Max.Given():
		at.warn("max", declarationInvalid, "%q is no number, so its max is ignored: remove it", p.Name)
	}
	if numeric {
		number := nodelib.Param{Type: nodelib.TypeFloat}
		low, hasLow := at.value("min", declarationInvalid, "min", number, p.Min).(float64)
		high, hasHigh := at.value("max", declarationInvalid, "max", number, p.Max).(float64)
		if hasLow && hasHigh && low > high {
			at.fail("min", declarationInvalid, "the min of %q is above its max, so no value fits: swap them", p.Name)
		}
	}
	return !model.HasErrors((*at.problems)[before:])
}

// isSound reports whether values can be held to a declaration. If not, the fault is the declaration's alone.
func isSound(p *nodelib.Param) bool { return checkDeclaration(site{problems: new([]model.Problem)}, p) }
