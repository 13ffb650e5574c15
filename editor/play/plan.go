package play

import (
	"slices"
	"strings"

	"hebt/analysis"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// subject is what is played: the scenario in a file or, in free play, the tree in a file with those under it.
// A recording has only its name.
type subject struct{ scenario, tree, recording string }

// plan is a subject in one snapshot of the project. Its scenario is nil if there is nothing to play.
type plan struct {
	subject
	project      *model.Project
	base, script *model.Scenario // without and with the designer's setup
	trees        []*model.Tree
	toggles      []preview.Toggle
	gauges       []preview.Gauge
	actions      []string
	errors       []model.Problem // that keep it from running
}

func newPlan(ws *workspace.Workspace, s subject, given setup) *plan {
	p := ws.Project()
	pl, files := &plan{subject: s, project: p}, []string(nil)
	if script, ok := p.Document(s.scenario).(*model.Scenario); ok {
		pl.base, files = script, []string{s.scenario}
	} else if t := p.TreeIn(s.tree); t != nil {
		pl.base = preview.FreePlay(p, t)
	} else {
		return &plan{}
	}
	pl.script = given.over(p, pl.base)
	pl.trees, pl.toggles, pl.gauges = preview.Trees(p, pl.script), preview.Toggles(p, pl.script), preview.Gauges(p, pl.script)
	pl.actions = actionsIn(p, pl.trees)
	if pl.inArena() {
		pl.actions, pl.toggles = nil, slices.DeleteFunc(pl.toggles, func(t preview.Toggle) bool { return !t.Flag })
	}
	if s.tree != "" {
		files = append(files, s.tree)
	}
	for _, t := range pl.trees {
		files = append(files, t.Path)
	}
	for _, problem := range analysis.Affecting(p, ws.Problems(), files...) {
		if problem.Severity == model.Error {
			pl.errors = append(pl.errors, problem)
		}
	}
	return pl
}

// actionsIn returns the names of the library actions in some trees, by the alphabet.
func actionsIn(p *model.Project, trees []*model.Tree) (names []string) {
	used := map[string]bool{}
	for _, t := range trees {
		for n := range t.Root.All() {
			used[n.Type] = true
		}
	}
	for _, d := range p.Catalog().All() {
		if used[d.Name] && d.Kind == nodelib.Action && !d.Builtin {
			names = append(names, d.Name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return names
}

// inArena reports whether the arena answers the conditions and plays the actions.
func (pl *plan) inArena() bool { return pl.script != nil && pl.script.World == model.ArenaWorld }

func (pl *plan) plays(file string) bool {
	return slices.ContainsFunc(pl.trees, func(t *model.Tree) bool { return t.Path == file })
}

func (pl *plan) agents() []model.Agent {
	if pl.script == nil {
		return nil
	}
	return pl.script.Agents
}

// stack returns the trees with which an agent starts.
func (pl *plan) stack(agent int) []string {
	if agent >= len(pl.agents()) {
		return nil
	}
	return preview.StartingStack(pl.project, pl.script, agent)
}

func (pl *plan) size() (nodes int) {
	for _, t := range pl.trees {
		nodes += t.Size()
	}
	return nodes
}

// runsLike reports whether two plans of one subject give the same frames.
func (pl *plan) runsLike(other *plan) bool {
	a, b := pl.project, other.project
	return a.Catalog() == b.Catalog() && a.Document(model.SettingsFile) == b.Document(model.SettingsFile) &&
		a.Document(pl.scenario) == b.Document(pl.scenario) && slices.EqualFunc(pl.trees, other.trees, treesRunAlike)
}

func treesRunAlike(a, b *model.Tree) bool {
	sameParams := len(a.Params) == len(b.Params) && (len(a.Params) == 0 || &a.Params[0] == &b.Params[0])
	return a.Name == b.Name && a.Pace == b.Pace && slices.Equal(a.Over, b.Over) && sameParams && nodesRunAlike(a.Root, b.Root)
}

// nodesRunAlike overlooks layout, notes and loose parts.
func nodesRunAlike(a, b *model.Node) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	return a.ID == b.ID && a.Type == b.Type && a.Branch == b.Branch && a.Weight == b.Weight && a.Label == b.Label &&
		a.Disabled == b.Disabled && slices.Equal(a.With, b.With) &&
		nodesRunAlike(a.Condition, b.Condition) && slices.EqualFunc(a.Children, b.Children, nodesRunAlike)
}

// next returns what Play would play: what is showing, unless that is part of what is being played.
func (p *Player) next() subject {
	if p.watching() {
		return p.plan.subject
	}
	file, held := p.ws.View().File, p.open || p.chosen
	switch p.ws.Project().Document(file).(type) {
	case *model.Scenario:
		return subject{scenario: file}
	case *model.Tree:
		if !held || !p.plan.plays(file) {
			return subject{tree: file}
		}
	}
	if !held {
		return subject{}
	}
	return p.plan.subject
}

// adopt plans a subject afresh.
func (p *Player) adopt(s subject) {
	if s != p.plan.subject {
		// The switches of free play serve any tree, but its agents and stacks do not.
		free := p.setups[""].without(func(in input) bool { return in.agent != "" })
		free.agents = nil
		p.agent, p.chosen, p.forAll, p.setups[""] = 0, false, s.scenario == "", free
	}
	if p.plan = newPlan(p.ws, s, p.setups[s.scenario]); p.agent >= len(p.plan.agents()) {
		p.agent = 0
	}
}

// follow keeps up with the workspace.
func (p *Player) follow(e workspace.Event) {
	if e&workspace.ProjectOpened != 0 {
		if p.setups = map[string]setup{}; p.game == nil { // A game goes on, whichever project is open.
			p.close()
			p.plan, p.chosen = &plan{}, false
		}
	}
	if e&workspace.ProjectChanged != 0 && (p.open || p.chosen) && !p.watching() {
		if p.edited() && e&workspace.ViewChanged == 0 {
			return
		}
	}
	if !p.open {
		p.adopt(p.next())
	}
	if e&workspace.ViewChanged != 0 {
		p.showAgentOf(p.ws.Tree())
	}
	p.show()
}

// edited replays the open run if an edit bears on it, and reports whether it goes on untouched.
func (p *Player) edited() (untouched bool) {
	before := p.plan
	switch p.adopt(before.subject); {
	case p.plan.script == nil:
		p.close()
		p.chosen = false
	case p.open && len(before.errors)+len(p.plan.errors) == 0 && before.runsLike(p.plan):
		return true
	case p.open:
		p.load(false)
	}
	return false
}

// showAgentOf turns to an agent that runs a tree, if the one shown does not.
func (p *Player) showAgentOf(t *model.Tree) {
	if t == nil || p.runs(p.agent, t) {
		return
	}
	for _, agent := range p.cast() {
		if p.runs(agent.ID, t) {
			p.turnTo(agent.ID)
			return
		}
	}
}

func (p *Player) runs(agent int, t *model.Tree) bool { return p.hasTree(p.stackOf(agent), t) }

// hasTree reports whether a tree is a level of a stack, or a subtree of one.
func (p *Player) hasTree(stack []string, t *model.Tree) bool {
	project := p.ws.Project()
	return slices.ContainsFunc(stack, func(name string) bool {
		level := project.Tree(name)
		return level != nil && slices.Contains(project.WithSubtrees(level), t)
	})
}

func (p *Player) stackOf(agent int) []string {
	if p.run != nil {
		if f := p.run.history.At(agent, p.ticks-1); f != nil {
			return preview.StackOf(f)
		}
	}
	if p.game != nil {
		return p.game.stackOf(agent)
	}
	return p.plan.stack(agent)
}
