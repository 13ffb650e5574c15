package analysis

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// Affecting returns those of a project's problems that bear on these files: their own, and those of the
// subtrees, trees below, libraries, stacks and presets that they use. A file that cannot be read counts
// if it may hold something that they need and no other file has.
func Affecting(p *model.Project, problems []model.Problem, files ...string) []model.Problem {
	if len(problems) == 0 {
		return nil
	}
	u := usage{project: p, broken: p.BrokenFiles(), files: map[string]bool{}, trees: map[string][]*model.Tree{},
		types: map[typeName]bool{}, unread: map[problemKey]bool{}}
	for _, t := range p.Trees() {
		u.trees[t.Name] = append(u.trees[t.Name], t)
	}
	for _, file := range files {
		u.useFile(file)
	}
	if _, unread := p.Document(model.SettingsFile).(*model.Broken); unread && len(files) > 0 {
		u.useFile(model.SettingsFile)
	}
	u.useLibraries()
	return slices.DeleteFunc(slices.Clone(problems), func(problem model.Problem) bool {
		inPreset := problem.File == model.SettingsFile && slices.ContainsFunc(u.presets, func(name string) bool {
			return strings.HasPrefix(problem.Key+".", presetKey(name)+".")
		})
		return !u.files[problem.File] && !inPreset && !u.unread[keyOf(problem)]
	})
}

// usage gathers what some files depend on.
type usage struct {
	project *model.Project
	broken  []*model.Broken
	trees   map[string][]*model.Tree // those not followed yet; several share a name only by mistake
	files   map[string]bool
	types   map[typeName]bool
	presets []string
	// unread holds the problems of broken files, since that of a missing one stands where it is named.
	unread map[problemKey]bool
}

type typeName struct {
	name        string
	inCondition bool
}

type problemKey struct{ file, message string }

func keyOf(p model.Problem) problemKey { return problemKey{p.File, p.Message} }

func (u *usage) useFile(file string) {
	if u.files[file] {
		return
	}
	u.files[file] = true
	switch d := u.project.Document(file).(type) {
	case *model.Tree:
		u.useTrees(d.Name)
		u.useTrees(d.Over...)
		u.useNode(d.Root, false)
		if len(d.For) > 0 {
			u.useBroken(UnreadEntities(u.project))
		}
	case *model.Scenario:
		u.useScenario(d)
	case *model.Settings:
		for _, preset := range d.Presets {
			u.useTrees(preset.Stack...)
		}
	case *model.Broken:
		for _, problem := range d.Problems {
			u.unread[keyOf(problem)] = true
		}
	}
}

func (u *usage) useBroken(files []*model.Broken) {
	for _, b := range files {
		u.useFile(b.Path)
	}
}

func (u *usage) useTrees(names ...string) {
	for _, name := range names {
		trees, known := u.trees[name]
		u.trees[name] = nil
		for _, t := range trees {
			u.useFile(t.Path)
		}
		if !known {
			u.useBroken(unreadTreesNamed(u.broken, name))
		}
	}
}

func (u *usage) useNode(n *model.Node, inCondition bool) {
	if n == nil || n.Disabled {
		return
	}
	u.types[typeName{n.Type, inCondition}] = true
	if name := n.SubtreeName(); name != "" {
		u.useTrees(name)
	}
	u.useNode(n.Condition, true)
	for _, child := range n.Children {
		u.useNode(child, inCondition)
	}
}

func (u *usage) useScenario(s *model.Scenario) {
	for _, c := range changesOf(s) {
		u.useTrees(c.Stack...)
		if preset := findPreset(u.project, c.Preset); preset != nil {
			u.presets = append(u.presets, preset.Name)
			u.useTrees(preset.Stack...)
		}
		u.useConditions(c.Conditions)
		for _, a := range c.Actions {
			u.useCall(a.Call, false)
			if a.StandIn != nil {
				u.useConditions(a.StandIn.ThenConditions)
			}
		}
	}
	for _, e := range s.Expect {
		u.useCall(e.Runs, false)
		u.useCall(e.Never, false)
	}
}

func (u *usage) useConditions(conditions []nodelib.Setting) {
	for _, c := range conditions {
		u.useCall(c.Name, true)
	}
}

func (u *usage) useCall(call string, isCondition bool) {
	if name, _, err := readCall(u.project.Catalog(), call, isCondition); err == nil {
		u.types[typeName{name, isCondition}] = true
	}
}

func (u *usage) useLibraries() {
	for _, l := range u.project.Libraries() {
		if slices.ContainsFunc(slices.Concat(l.Entries, l.Builtins), func(d *nodelib.Descriptor) bool {
			return u.types[typeName{d.Name, d.Kind.InCondition()}]
		}) {
			u.useFile(l.Path)
		}
	}
	for t := range u.types {
		if u.project.Catalog().Lookup(t.name, t.inCondition) == nil {
			u.useBroken(unreadLibraries(u.project))
			return
		}
	}
}
