package analysis

import (
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// objection is why a hint tree cannot send what a node says.
type objection struct {
	code, param, message string
	meant                string // the value that would mend it, if one is near
	removable, mild      bool
}

func (o *objection) reportOn(at site) {
	at.inert = at.inert || o.mild
	p := at.fail("with."+o.param, o.code, "%s", o.message)
	if fixValue(p, o.param, o.meant); o.removable {
		fixByRemoving(p, o.param)
	}
}

// borrowed is an objection to a sender that a hint tree runs through one of its subtree nodes.
type borrowed struct {
	*objection
	host *model.Tree
	via  noted
}

// checkSenders holds every sender to the trees below each hint tree that runs it. One in a subtree is blamed
// itself if it is wrong for all of those hint trees; otherwise the blame is on the subtree nodes that bring it.
func (r *run) checkSenders() {
	hosts, objections, blamed := map[*model.Tree]int{}, map[*model.Node][]borrowed{}, map[*model.Node]bool{}
	for _, t := range r.trees {
		if !t.IsHint() {
			continue
		}
		below := r.exposedBy(t.Over...)
		for _, n := range r.facts[t].senders {
			if o := r.objectTo(n, t, below, r.roles[t.Name]); o != nil {
				o.reportOn(r.atNode(t, n))
				blamed[n.Node] = !o.mild
			}
		}
		r.eachPart(t, func(via noted, part *model.Tree) {
			hosts[part]++
			for _, n := range r.facts[part].senders {
				if o := r.objectTo(n, t, below, r.roles[t.Name]); o != nil {
					objections[n.Node] = append(objections[n.Node], borrowed{o, t, via})
				}
			}
		})
	}
	for _, t := range r.trees {
		for _, n := range r.facts[t].senders {
			switch all := objections[n.Node]; {
			case len(all) == 0 || blamed[n.Node]:
			case len(all) == hosts[t] && r.fragments[t] && !slices.ContainsFunc(all[1:], func(b borrowed) bool { return b.mild != all[0].mild }):
				all[0].reportOn(r.atNode(t, n))
			case !n.inert:
				for _, b := range all {
					at := r.atNode(b.host, b.via)
					at.inert = b.mild
					at.fail("with.tree", b.code, "in the subtree %q (%s), %s", t.Name, place(t.Path, n.Origin), b.message)
				}
			}
		}
	}
}

// eachPart visits, once each, the trees with senders that a hint tree runs, with its own node that leads there.
func (r *run) eachPart(host *model.Tree, visit func(via noted, part *model.Tree)) {
	seen := map[*model.Tree]bool{host: true}
	r.running(host, func(i int, sub *model.Tree) {
		var enter func(int, *model.Tree)
		enter = func(_ int, part *model.Tree) {
			if !seen[part] && r.senderIn(part).Node != nil {
				seen[part] = true
				visit(r.facts[host].subtrees[i], part)
				r.running(part, enter)
			}
		}
		enter(i, sub)
	})
}

// objectTo returns nil if the host can send what the node says.
func (r *run) objectTo(n noted, host *model.Tree, below *exposure, role role) *objection {
	hint, to := nameIn(n.Get("name")), nameIn(n.Get("to"))
	if !n.SendsHint() {
		return nil
	}
	targets := host.Over
	if to != "" && slices.Contains(host.Over, to) {
		targets, below = []string{to}, r.exposedBy(to)
	}
	// Over one tree, only the stacks tell a commander from any other hint tree.
	commands := len(host.Over) > 1 || role == commander
	switch {
	case to != "" && !slices.Contains(host.Over, to):
		meant, _ := nodelib.Nearest(to, host.Over)
		if slices.ContainsFunc(host.Over, func(name string) bool { return r.project.Tree(name) == nil }) && r.project.Tree(to) != nil {
			return nil // over is what is misspelt
		}
		return &objection{code: toInvalid, param: "to", meant: meant, message: fmt.Sprintf(
			"%q is not over %q%s: send to %s, or leave \"to\" out", host.Name, to, prose.Meant(meant), list(host.Over, "or"))}
	case hint != "" && below.lacks(hint):
		meant, remedy := below.nearest(hint), "give that name to a branch of a selector there"
		if len(below.known) > 0 {
			remedy = "send " + list(below.known, "or") + ", or " + remedy
		}
		subject := fmt.Sprintf("%q does not expose", targets[0])
		if len(targets) > 1 {
			subject = "none of " + list(targets, "and") + " exposes"
		}
		return &objection{code: hintUnknown, param: "name", meant: meant,
			message: fmt.Sprintf("%s the hint %q%s: %s", subject, hint, prose.Meant(meant), remedy)}
	case to != "" && !commands:
		return &objection{code: toInvalid, param: "to", removable: true, mild: role == unused, message: fmt.Sprintf(
			"only a commander may say which tree a hint goes to, and %q commands no agent in any scenario: leave \"to\" out", host.Name)}
	}
	return nil
}

// nameIn returns nothing for a value that is no name, which has been reported as a bad parameter.
func nameIn(v nodelib.Value) string {
	if v.Kind == nodelib.Structure || strings.TrimSpace(v.Text) == "" {
		return ""
	}
	return v.Text
}

// role is where the project's stacks put a tree.
type role uint8

const (
	unused    role = iota
	stacked        // above another tree
	commander      // at the bottom, at least once
)

func (r *run) stackRoles() map[string]role {
	roles := map[string]role{}
	note := func(stack []string) {
		for i, name := range stack {
			if i == 0 {
				roles[name] = commander
			} else {
				roles[name] = max(roles[name], stacked)
			}
		}
	}
	for _, preset := range r.project.Settings().Presets {
		note(preset.Stack)
	}
	for _, s := range r.project.Scenarios() {
		for _, c := range changesOf(s) {
			note(c.Stack)
		}
	}
	return roles
}
