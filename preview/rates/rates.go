// Package rates measures how often the branches of random selectors succeed, in a scenario's runs or a recording.
package rates

import (
	"context"
	"fmt"

	"hebt/analysis"
	"hebt/analysis/match"
	"hebt/analysis/tuning"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/recording"
	"hebt/prose"
)

// UsualRuns is how many seeds a scenario is run with, unless another number is asked for.
const UsualRuns = 20

// Measurement is what runs showed of a tree and its subtrees.
type Measurement struct {
	// Tries has every branch of their random selectors, also those that were never tried.
	Tries tuning.Measured
	// Extent says how much was measured, such as "20 runs".
	Extent string
}

// FromScenario runs a scenario with its own seed and those after it. An error in the project is a *preview.Error.
func FromScenario(ctx context.Context, p *model.Project, t *model.Tree, s *model.Scenario, runs int) (Measurement, error) {
	for _, problem := range analysis.Affecting(p, analysis.Check(p), s.Path) {
		// No run reads a rate, and measuring is a way to replace a bad one.
		if problem.Severity == model.Error && problem.Key != "success" {
			return Measurement{}, &preview.Error{Problem: problem}
		}
	}
	first, given := s.Seed.AsNumber()
	if !given {
		first = 1
	}
	seen, seeded := tuning.Measured{}, *s
	for run := range runs {
		if run > 0 {
			seeded.Seed = nodelib.Number(first + float64(run))
		}
		sim, err := preview.New(p, &seeded)
		if err != nil {
			return Measurement{}, err
		}
		if sim.Length() == 0 {
			return Measurement{}, fmt.Errorf("%s has no length, so its runs might never end: give it a number of ticks", s.Path)
		}
		for !sim.Done() {
			if err := ctx.Err(); err != nil {
				return Measurement{}, err
			}
			sim.Step(func(f *engine.Frame) { count(seen, sim.Tables(), f) })
		}
	}
	return measurement(p, t, seen, s.Path, prose.Counted(runs, "run"))
}

// FromRecording counts the tries in a recording's file. A branch is followed through the edits made since.
func FromRecording(ctx context.Context, p *model.Project, t *model.Tree, path string) (Measurement, error) {
	r, err := recording.Open(ctx, path)
	if err != nil {
		return Measurement{}, err
	}
	recorded, tables := tuning.Measured{}, r.History.Tables()
	for f := range r.History.All() {
		if err := ctx.Err(); err != nil {
			return Measurement{}, err
		}
		count(recorded, tables, f)
	}
	seen := tuning.Measured{}
	for _, now := range p.WithSubtrees(t) {
		if then := r.Project.Tree(now.Name); then != nil {
			for was, is := range match.Nodes(then, now) {
				seen[tuning.Key{Tree: now.Name, Node: is}] = recorded[tuning.Key{Tree: now.Name, Node: was}]
			}
		}
	}
	extent := fmt.Sprintf("ticks %d to %d", r.History.Oldest(), r.History.Latest())
	if r.CutOff {
		extent += ", where it is cut off"
	}
	return measurement(p, t, seen, path, extent)
}

// count adds the tries that ended in a frame. Every use of a subtree counts for the same nodes.
func count(seen tuning.Measured, tables []*engine.Table, f *engine.Frame) {
	for _, e := range f.Events {
		if e.Kind != engine.EventResult || e.Status == engine.Running {
			continue
		}
		info := preview.NodeOf(tables, e)
		key := tuning.Key{Tree: info.Tree, Node: model.ID(info.ID)}
		tries := seen[key]
		if tries.Ended++; e.Status == engine.Success {
			tries.Successes++
		}
		seen[key] = tries
	}
}

func measurement(p *model.Project, t *model.Tree, seen tuning.Measured, source, extent string) (Measurement, error) {
	m, tried := Measurement{tuning.Measured{}, extent}, false
	for _, tree := range p.WithSubtrees(t) {
		for n := range tree.Root.All() {
			if n.Type != nodelib.RandomSelector {
				continue
			}
			for _, branch := range n.Children {
				key := tuning.Key{Tree: tree.Name, Node: branch.ID}
				m.Tries[key] = seen[key]
				tried = tried || tree == t && seen[key].Ended > 0
			}
		}
	}
	if !tried {
		return Measurement{}, fmt.Errorf("in %s no branch of a random selector of %q is tried to its end: measure from a run that uses this tree, and lasts long enough", source, t.Name)
	}
	return m, nil
}
