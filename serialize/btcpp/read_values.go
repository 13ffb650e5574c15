package btcpp

import (
	"fmt"
	"slices"
	"strings"

	"hebt/nodelib"
)

// signature finds the parameter for a port.
type signature map[string]int

type signatures map[*[]nodelib.Param]signature

func (all signatures) of(params *[]nodelib.Param) signature {
	if all[params] == nil {
		all[params] = signature{}
		for i, name := range portNames(*params) {
			all[params][name] = i
		}
	}
	return all[params]
}

func (u *use) value(port attribute, p *nodelib.Param) nodelib.Value {
	if slices.Contains(u.texts, port.Name) {
		return literalText(port.Value)
	}
	return u.notation.decode(port.Name, port.Value, p)
}

// isTaken reports whether a port has the name of our subtree node's own parameter.
func (u *use) isTaken(port attribute) bool {
	return port.Name == "tree" && u.holder.Type == nodelib.Subtree
}

// settleParams gives each new type and tree the parameters that its uses need, of types that all of them fit.
func (r *reader) settleParams() {
	type slot struct {
		params *[]nodelib.Param
		index  int
	}
	all, typed := signatures{}, map[slot]bool{}
	for _, u := range r.uses {
		for _, port := range u.ports {
			if !u.open || u.isTaken(port) {
				continue
			}
			ports := all.of(u.params)
			i, found := ports[port.Name]
			if !found {
				i, ports[port.Name] = len(*u.params), len(*u.params)
				*u.params = append(*u.params, anyParam(port.Name))
				if !u.guessed && u.holder.Type != nodelib.Subtree {
					r.note(u.tree.at(u.element), codeInferred, "the model of %q lacks the port %q, so it is added: check its spelling", u.of, port.Name)
				}
			}
			p := &(*u.params)[i]
			if u.guessed {
				guess := guessType(u.value(port, &nodelib.Param{}))
				if guess != "" && !typed[slot{u.params, i}] {
					p.Type, typed[slot{u.params, i}] = guess, true
				} else if guess != "" && guess != p.Type {
					widen(p)
				}
			} else if !fits(u.value(port, p), p) {
				r.note(u.tree.at(u.element), codeInferred, "%q of %q is given %q, which is not %s as the model says, so it takes any value", p.Name, u.of, port.Value, p.Expects())
				widen(p)
			}
		}
	}
}

// guessType returns nothing for a key. A whole number may well be given for a fraction, so all numbers are floats.
func guessType(v nodelib.Value) nodelib.ParamType {
	switch _, isKey := v.Reference(); {
	case isKey:
		return ""
	case v.Kind == nodelib.BoolValue:
		return nodelib.TypeBool
	case v.Kind == nodelib.NumberValue:
		return nodelib.TypeFloat
	}
	return nodelib.TypeString
}

func (r *reader) fillValues() {
	all, links := signatures{}, 0
	for _, u := range r.uses {
		var written []string
		for _, port := range u.ports {
			p := anyParam(port.Name)
			declared := !u.isTaken(port)
			if u.params != nil && declared {
				var i int
				if i, declared = all.of(u.params)[port.Name]; declared {
					p = (*u.params)[i]
				}
			}
			v := u.value(port, &p)
			if !declared || !fits(v, &p) {
				u.memo.attrs = append(u.memo.attrs, port)
				r.note(u.tree.at(u.element), codeKept, "%q has no parameter that takes %s=%q, so the port is only kept for the export: declare it and import again to edit it", u.of, port.Name, port.Value)
				continue
			}
			u.holder.With = append(u.holder.With, nodelib.Setting{Name: p.Name, Value: v})
			if written = append(written, port.Name); u.notation.encode(v, &p) != port.Value {
				u.memo.spelt = append(u.memo.spelt, port)
			}
		}
		u.linkOmittedParams()
		if links += len(u.memo.implied); links > maxNodes {
			r.fail(u.tree.at(u.element), "too-large", "the subtrees' autoremaps link more than 1,000,000 ports: give the subtrees fewer ports, or split the file")
			return
		}
		if u.of != "" {
			u.rememberOrder(written)
		}
		if m := &u.memo; u.node != nil {
			if m.tag != "" || m.id != "" || len(m.spelt) > 0 || slices.ContainsFunc(m.attrs, func(a attribute) bool { return a.Name[0] != '_' }) {
				m.of = spellingKey(u.node)
			}
			u.node.Foreign = m.yaml()
		}
	}
}

// linkOmittedParams spells out an autoremap: a parameter hides the key of its name, even if it is not given.
func (u *use) linkOmittedParams() {
	c := call{u.element, u.tree}
	if u.holder.Type != nodelib.Subtree || u.params == nil || !c.sharesAll() {
		return
	}
	for _, p := range *u.params {
		if !p.Default.Given() && isPort(p.Name) && !u.ports.has(p.Name) {
			u.node.With = append(u.node.With, nodelib.Setting{Name: p.Name, Value: nodelib.Text("$" + p.Name)})
			u.memo.implied = append(u.memo.implied, p.Name)
		}
	}
}

// someOf lists names for a message, which stays readable however many there are.
func someOf(names []string) string {
	const most = 40
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
