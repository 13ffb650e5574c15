package play

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/nodelib"
)

const scenarioSuffix = ".scenario.yaml"

// Script implements playhead.Source. Free play gets the length that it has run.
func (p *Player) Script() (*model.Scenario, string) {
	if p.run == nil || !p.steerable() {
		return nil, ""
	}
	if p.plan.scenario != "" {
		return p.plan.script, p.plan.scenario
	}
	base := *p.plan.base
	base.Ticks = nodelib.Number(float64(p.run.ticks()))
	base.Start.Actions = slices.DeleteFunc(slices.Clone(base.Start.Actions), func(a model.ActionStandIn) bool {
		return !slices.Contains(p.plan.actions, a.Call)
	})
	return p.setup().over(p.plan.project, &base), ""
}

// HasUnsavedInputs reports whether no scenario of the project plays the open run: it is free play, or was changed.
func (p *Player) HasUnsavedInputs() bool {
	return p.open && p.steerable() && (p.plan.scenario == "" || !p.setup().isEmpty())
}

// SaveAsScenario asks for a name and keeps the run as a scenario, which is then the one played, at the same
// tick. Unless the designer cancels, it calls then, if that is not nil.
func (p *Player) SaveAsScenario(then func(file string)) {
	p.ws.Flush()
	script, file := p.Script()
	if script == nil {
		p.ws.Say("There is no run to save. Press Play (F5) first.")
		return
	}
	p.setPlaying(false)
	p.show()
	name := modal.NewEntry(strings.TrimSuffix(p.ws.Project().FreeFile(p.suggestedName(), scenarioSuffix), scenarioSuffix))
	fault := kit.NewText("", kit.Coloured(look.ColourError))
	d := modal.Dialog{Title: "Save as scenario", Focus: name,
		Message: "The scenario plays this run again, with all that you changed, each at its tick.",
		Content: modal.Form([]modal.Row{{Label: "Name", Control: name}}, fault), Buttons: []modal.Button{modal.Cancel()}}
	save := modal.Button{Label: "Save",
		Valid: func() bool {
			fault.SetText("Give it a name.")
			return strings.TrimSpace(name.Text) != ""
		},
		Do: func() {
			s := *script
			s.Title, s.Doc, s.Expect, s.Origin = strings.TrimSpace(name.Text), "", nil, nil
			s.Path = p.ws.Project().FreeFile(s.Title, scenarioSuffix)
			p.keep("Save as scenario", &s, then)
		}}
	if file != "" && p.HasUnsavedInputs() {
		own := p.nameOf(p.plan.subject)
		save.Label, d.Message = "Save as new", d.Message+" Updating "+own+" instead keeps its expectations."
		d.Buttons = append(d.Buttons, modal.Button{Label: "Update " + own, Do: func() { p.keep("Update scenario", script, then) }})
	}
	d.Buttons = append(d.Buttons, save)
	modal.Show(p.canvas(), d)
	name.SelectAll()
}

func (p *Player) suggestedName() string {
	if t := p.plan.project.TreeIn(p.plan.tree); t != nil {
		return t.Name
	}
	return p.nameOf(p.plan.subject)
}

// keep goes on showing the same frames, which are the saved scenario's too.
func (p *Player) keep(label string, s *model.Scenario, then func(file string)) {
	if p.ws.Edit(label, func(project *model.Project) *model.Project { return project.With(s) }); p.ws.Project().Document(s.Path) != s {
		return
	}
	agent := p.agent
	delete(p.setups, p.plan.scenario)
	delete(p.setups, s.Path)
	p.adopt(subject{scenario: s.Path})
	p.agent, p.chosen = agent, true
	p.load(p.isQuick())
	p.show()
	if p.ws.Say("The run is now the scenario " + s.Path + ". Save to write its file."); then != nil {
		then(s.Path)
	}
}

func (p *Player) seed() string { return cmp.Or(p.plan.script.Seed.Text, "1") }

func (p *Player) askForSeed() {
	entry, fault := modal.NewEntry(p.seed()), kit.NewText("", kit.Coloured(look.ColourError))
	seed := func() nodelib.Value { return nodelib.Guess(strings.TrimSpace(entry.Text)) }
	modal.Show(p.canvas(), modal.Dialog{Title: "Seed", Focus: entry,
		Message: "The seed decides all that is left to chance. The same seed always gives the same run.",
		Content: modal.Form([]modal.Row{{Label: "Seed", Control: entry}}, fault),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Use seed",
			Valid: func() bool {
				_, err := (&nodelib.Param{Type: nodelib.TypeInt, Min: nodelib.Number(0)}).Literal(seed())
				fault.SetText("Give a whole number, 0 or more.")
				return err == nil && seed().Kind == nodelib.NumberValue
			},
			Do: func() {
				s := p.setup()
				s.seed = seed()
				p.change(s)
			}}}})
	entry.SelectAll()
}

func (p *Player) canvas() fyne.Canvas { return kit.CanvasOf(p.transport.content) }
