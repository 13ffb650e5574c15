package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

const (
	settingsFields = "hebt name libraries exports presets"
	presetFields   = "stack hints"
)

func presetKey(name string) string { return "presets." + name }

func (r *run) checkSettings() {
	settings := r.project.Settings()
	at := r.at(model.SettingsFile, settings.Origin, "")
	at.unknownFields(settingsFields)
	r.checkExports(at, settings.Exports)
	seen := map[string]bool{}
	for _, p := range settings.Presets {
		preset := at.within(presetKey(p.Name), p.Origin)
		preset.unknownFields(presetFields)
		switch {
		case strings.TrimSpace(p.Name) == "":
			preset.fail("", nameMissing, "this preset has no name: give it one")
		case seen[p.Name]:
			preset.fail("", nameDuplicate, "there are two presets called %q: rename one", p.Name)
		case len(p.Stack) == 0:
			preset.fail("stack", stackInvalid, "the preset %q has no stack: list its trees, the base tree first", p.Name)
		}
		seen[p.Name] = true
		r.checkStack(preset, p.Stack, r.isForCommander(p))
		r.checkHints(preset, p.Hints, p.Stack)
	}
}

// isForCommander reports whether a preset may start with a hint tree: one over several trees can only be a
// commander's, and so is any preset that a scenario gives to an agent that commands.
func (r *run) isForCommander(p model.Preset) bool {
	if len(p.Stack) == 0 {
		return false
	}
	if bottom := r.project.Tree(p.Stack[0]); bottom == nil || len(bottom.Over) != 1 {
		return true
	}
	return slices.ContainsFunc(r.project.Scenarios(), func(s *model.Scenario) bool {
		return slices.ContainsFunc(changesOf(s), func(c change) bool {
			return c.Preset == p.Name && slices.ContainsFunc(s.Agents, func(a model.Agent) bool { return c.isFor(a) && len(a.Commands) > 0 })
		})
	})
}

// checkStack checks that each tree of a stack is over one that stands lower.
func (r *run) checkStack(at site, stack []string, commands bool) {
	const maxLevels = 255
	if len(stack) > maxLevels {
		at.fail("stack", stackInvalid, "the stack has %d trees, and %d is the most: use fewer", len(stack), maxLevels)
	}
	lower := make(map[string]bool, len(stack))
	sound := true // so far; above a wrong name or bottom there is no telling what was meant
	for i, name := range stack {
		key, t := indexed("stack", i), r.project.Tree(name)
		switch {
		case t == nil:
			r.unknownTree(at, key, name)
			sound = false
		case lower[name]:
			at.fail(key, stackInvalid, "%q is in the stack twice: remove one", name)
		case slices.ContainsFunc(t.Over, func(name string) bool { return r.project.Tree(name) == nil }):
		case i == 0 && t.IsHint() && !commands:
			at.fail(key, stackInvalid, "%q is a hint tree, so it cannot come first: start the stack with %s, or have its agent command others",
				name, list(t.Over, "or"))
			sound = false
		case i == 0 && r.fragments[t] && r.senderIn(t).Node != nil:
			at.fail(key, stackInvalid, "%q sends hints, so it cannot be a base tree: start the stack with a tree that does not", name)
		case i == 0 || !sound:
		case !t.IsHint():
			at.fail(key, stackInvalid, "%q is over no tree, so it can only come first: a stack is one base tree, then hint trees", name)
		case !slices.ContainsFunc(t.Over, func(name string) bool { return lower[name] }):
			at.fail(key, stackInvalid, "%q is over %s, which is not before it in the stack: list the base tree first, and each hint tree after the tree that it is over",
				name, list(t.Over, "or"))
		}
		lower[name] = true
	}
}

// checkHints checks outside hints for an agent that runs some of these trees.
func (r *run) checkHints(at site, hints []nodelib.Setting, trees []string) {
	if len(hints) == 0 {
		return
	}
	exposed := r.exposedBy(trees...)
	for _, h := range hints {
		r.checkHintName(at, "hints."+h.Name, h.Name, trees, exposed)
		at.value("hints."+h.Name, valueInvalid, fmt.Sprintf("the hint %q", h.Name), oneOf(nodelib.States()...), h.Value)
	}
}

// checkHintName refuses a hint that no tree knows. One that only other trees expose is a warning, since an
// outside hint lasts until a stack comes that takes it.
func (r *run) checkHintName(at site, key, hint string, trees []string, exposed *exposure) {
	switch all := r.exposedAnywhere(); {
	case len(trees) > 0 && !exposed.lacks(hint):
	case all.lacks(hint):
		at.fail(key, hintUnknown, "no tree exposes the hint %q%s: correct it, or give that name to a branch of a selector",
			hint, prose.Meant(cmp.Or(exposed.nearest(hint), all.nearest(hint))))
	case len(trees) > 0:
		at.warn(key, hintUnknown, "the hint %q%s does nothing for %s: name one that is exposed there",
			hint, prose.Meant(exposed.nearest(hint)), list(trees, "and"))
	}
}
