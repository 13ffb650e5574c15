package analysis

import (
	"slices"
	"strings"

	"hebt/analysis/entity"
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// componentNames lists the components that the libraries declare.
func componentNames(p *model.Project) (names []string) {
	for _, c := range p.Components() {
		names = append(names, c.Name)
	}
	return names
}

// componentCheck checks the components of all libraries, one after another.
type componentCheck struct {
	types    *types
	names    []string
	needs    map[string][]string
	declared map[string]string // where
}

func newComponentCheck(p *model.Project, types *types) *componentCheck {
	k := &componentCheck{types: types, names: componentNames(p), needs: map[string][]string{}, declared: map[string]string{}}
	for _, c := range p.Components() {
		k.needs[c.Name] = c.Needs
	}
	return k
}

func (k *componentCheck) check(at site, c nodelib.Component) {
	at.unknownFields(componentFields)
	switch {
	case strings.TrimSpace(c.Name) == "":
		at.fail("name", nameMissing, "this component has no name: give it one")
	case k.declared[c.Name] != "":
		at.fail("name", nameDuplicate, "the component %q is declared already (%s): rename one, or remove it", c.Name, k.declared[c.Name])
	default:
		k.declared[c.Name] = place(at.file, c.Origin)
		if cycle := k.cycleFrom(c.Name); cycle != nil {
			at.warn("needs", needsCycle, "%q needs itself (%s), so none of these works without all the others: take out one of the needs, unless that is meant",
				c.Name, strings.Join(cycle, " > "))
		}
	}
	for i, name := range c.Performs {
		k.performed(at, indexed("performs", i), name)
	}
	for i, need := range c.Needs {
		if _, known := k.needs[need]; !known && !k.types.partial {
			at.warn(indexed("needs", i), componentUnknown, "no library has the component %q%s: correct it, or add it to a library's components",
				need, nodelib.DidYouMean(need, k.names))
		}
	}
	for i, limit := range c.Limits {
		k.checkLimit(at.within(indexed("limits", i), limit.Origin), limit)
	}
}

// cycleFrom returns the shortest chain of needs from a component to itself. It passes over the components
// that were checked before, so that a cycle is reported once.
func (k *componentCheck) cycleFrom(start string) []string {
	neededBy := map[string]string{}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, need := range k.needs[queue[0]] {
			if need == start {
				cycle := []string{start}
				for name := queue[0]; name != start; name = neededBy[name] {
					cycle = append(cycle, name)
				}
				cycle = append(cycle, start)
				slices.Reverse(cycle)
				return cycle
			}
			if neededBy[need] == "" && k.declared[need] == "" {
				neededBy[need], queue = queue[0], append(queue, need)
			}
		}
	}
	return nil
}

func (k *componentCheck) performed(at site, key, name string) *nodelib.Descriptor {
	d := entity.Performed(k.types.Catalog, name)
	if d == nil && !k.types.partial {
		meant := k.types.gameActions.nearest(name)
		if meant == "" {
			meant = k.types.gameConditions.nearest(name)
		}
		at.fail(key, actionUnknown, "no library has the action or condition %q%s: correct it, or add it to a library", name, prose.Meant(meant))
	}
	return d
}

func (k *componentCheck) checkLimit(at site, l nodelib.Limit) {
	at.unknownFields(limitFields)
	for _, field := range [...][2]string{{"action", l.Action}, {"param", l.Param}, {"op", l.Op}, {"attribute", l.Attribute}} {
		if field[1] == "" {
			at.fail(field[0], limitInvalid, `this limit has no %q: write it as {action: Take, param: weight, op: "<=", attribute: strength}`, field[0])
			return
		}
	}
	if !slices.Contains(entity.Ops(), l.Op) {
		at.fail("op", limitInvalid, "a limit has no op %q: choose %s", l.Op, list(entity.Ops(), "or"))
		return
	}
	d := k.performed(at, "action", l.Action)
	if d == nil {
		return
	}
	switch param := d.Param(l.Param); {
	case param == nil:
		at.fail("param", paramUnknown, "%q has no parameter %q%s: correct it, or remove the limit", l.Action, l.Param, nodelib.DidYouMean(l.Param, paramNames(d.Params)))
	case strings.ContainsAny(l.Op, "<>") && slices.Contains([]nodelib.ParamType{nodelib.TypeBool, nodelib.TypeString, nodelib.TypeEnum}, param.Type):
		at.fail("op", limitInvalid, `%q compares numbers, and %q of %q is not one: choose "==", "!=" or "in"`, l.Op, l.Param, l.Action)
	}
}
