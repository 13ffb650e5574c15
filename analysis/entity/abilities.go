// Package entity judges whether an entity, built from components, can run a tree.
package entity

import (
	"fmt"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// Lack says why an entity cannot carry out an action or a condition.
type Lack struct {
	// Reason follows the entity's name and what it cannot do: it lacks the component "Use-Shovel".
	Reason string
	// Mends lists the sets of components that would each mend it, the smallest first. A limit may leave none.
	Mends [][]string
	// Attribute is that of the limit which is not met, if it is one.
	Attribute string
}

// abilities is what one entity can do with the components of a project's libraries.
type abilities struct {
	entity     *model.Entity
	has        map[string]bool
	components map[string]*nodelib.Component
	performers map[string][]*nodelib.Component
	limits     map[string][]ownedLimit // by action
	allLimits  []ownedLimit
	missing    map[string][]string // once asked for
}

type ownedLimit struct {
	nodelib.Limit
	owner *nodelib.Component
	param *nodelib.Param
}

func newAbilities(p *model.Project, e *model.Entity) *abilities {
	a := &abilities{entity: e, has: map[string]bool{}, components: map[string]*nodelib.Component{},
		performers: map[string][]*nodelib.Component{}, limits: map[string][]ownedLimit{}, missing: map[string][]string{}}
	for _, name := range e.Components {
		a.has[name] = true
	}
	for _, c := range p.Components() {
		a.components[c.Name] = &c
		for _, action := range c.Performs {
			if !slices.Contains(a.performers[action], &c) {
				a.performers[action] = append(a.performers[action], &c)
			}
		}
		for _, l := range c.Limits {
			// The checks report a limit that makes no sense.
			if d := Performed(p.Catalog(), l.Action); d != nil && d.Param(l.Param) != nil && slices.Contains(Ops(), l.Op) && l.Attribute != "" {
				limit := ownedLimit{l, &c, d.Param(l.Param)}
				a.limits[l.Action], a.allLimits = append(a.limits[l.Action], limit), append(a.allLimits, limit)
			}
		}
	}
	return a
}

// Performed returns what a component means by a name: the action if there is one, or else the condition, or nil.
func Performed(catalog *nodelib.Catalog, name string) *nodelib.Descriptor {
	if d := catalog.Node(name); d != nil {
		return d
	}
	return catalog.Condition(name)
}

// missingFor lists what the entity lacks of a component and of all that it needs, however indirectly.
func (a *abilities) missingFor(component string) []string {
	missing, known := a.missing[component]
	if known {
		return missing
	}
	names, seen := []string{component}, map[string]bool{component: true}
	for i := 0; i < len(names); i++ {
		if !a.has[names[i]] {
			missing = append(missing, names[i])
		}
		if c := a.components[names[i]]; c != nil {
			for _, need := range c.Needs {
				if !seen[need] {
					names, seen[need] = append(names, need), true
				}
			}
		}
	}
	a.missing[component] = missing
	return missing
}

// lack returns nil if the entity can carry out an action with the values that valueOf gives.
func (a *abilities) lack(action string, valueOf func(*nodelib.Param) nodelib.Value) *Lack {
	performers := a.performers[action]
	broken := func(applies func(*nodelib.Component) bool) *Lack {
		for _, l := range a.limits[action] {
			if applies(l.owner) && !a.meets(l, valueOf(l.param)) {
				return &Lack{Reason: a.explain(l, valueOf(l.param)), Attribute: l.Attribute}
			}
		}
		return nil
	}
	// The limit of a component that does not perform the action holds whichever does.
	if lack := broken(func(c *nodelib.Component) bool {
		return !slices.Contains(performers, c) && len(a.missingFor(c.Name)) == 0
	}); lack != nil || len(performers) == 0 {
		return lack
	}
	var limited *Lack
	var mends [][]string
	var nearest *nodelib.Component
	var nearestLimit *Lack
	for _, c := range performers {
		missing, limit := a.missingFor(c.Name), broken(func(owner *nodelib.Component) bool { return owner == c })
		switch {
		case len(missing) == 0 && limit == nil:
			return nil
		case len(missing) == 0:
			limited = limit
			continue
		case limit == nil && !slices.ContainsFunc(mends, func(m []string) bool { return slices.Equal(m, missing) }):
			mends = append(mends, missing)
		}
		better := nearest == nil || nearestLimit != nil && limit == nil
		if better || (nearestLimit == nil) == (limit == nil) && len(missing) < len(a.missingFor(nearest.Name)) {
			nearest, nearestLimit = c, limit
		}
	}
	slices.SortStableFunc(mends, func(a, b []string) int { return len(a) - len(b) })
	if limited != nil {
		limited.Mends = mends
		return limited
	}
	missing := a.missingFor(nearest.Name)
	lack := &Lack{Reason: "it lacks " + componentWords(missing), Mends: mends}
	if a.has[nearest.Name] {
		lack.Reason = fmt.Sprintf("its component %q does nothing without %s", nearest.Name, quoted(missing))
	}
	if nearestLimit != nil {
		lack.Reason += ", and " + nearestLimit.Reason
		lack.Mends, lack.Attribute = [][]string{missing}, nearestLimit.Attribute
	}
	return lack
}

func componentWords(names []string) string {
	if len(names) == 1 {
		return "the component " + quoted(names)
	}
	return "the components " + quoted(names)
}

func quoted(names []string) string { return prose.Listed(prose.Quoted(names), "and") }
