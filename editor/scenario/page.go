// Package scenario is the editor's side of scenarios: the page on which one is edited, the suite that
// keeps running them in the background, and the expectations that the timeline offers.
package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/form"
	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// The items of the list. The keys of the others are those of their problems, such as "agents.0".
const (
	aboutItem = "about"
	startItem = "start"
)

// Page shows whichever scenario is in the front tab.
type Page struct {
	*form.Browser
	// Tools is the verdict and the Play button, to stand beside the tabs.
	Tools *fyne.Container
	// OnPlay is called by the Play button, and OnShowTick by the button of a failure.
	OnPlay     func(file string)
	OnShowTick func(file, agent string, tick int64)

	ws     *workspace.Workspace
	suite  *Suite
	shown  string
	chosen map[string]string // in each file that is not showing
	icon   *kit.Glyph
	word   *kit.Text
	play   *kit.IconButton
}

// NewPage makes a page that follows the workspace and the suite.
func NewPage(ws *workspace.Workspace, layer *kit.Layer, suite *Suite) *Page {
	p := &Page{ws: ws, suite: suite, chosen: map[string]string{}, icon: kit.NewGlyph("scenario", look.ColourMuted), word: kit.NewText("", kit.Muted(), kit.Whole())}
	p.Browser = form.NewBrowser(ws, layer, p.sections)
	p.WideList = true
	p.play = kit.NewTextButton(layer, "play", "Play", "Play this scenario", func() {
		ws.Flush()
		p.OnPlay(p.shown)
	})
	p.play.Colour = look.ColourAccent
	p.Tools = kit.Padded(6, 2, kit.Line(6, p.icon, p.word, p.play))
	ws.Listen(workspace.ProjectChanged|workspace.ViewChanged|workspace.CanvasWanted|workspace.FieldWanted|workspace.RunProblemsChanged, p.follow)
	suite.Listen(func() {
		if s := p.Scenario(); s != nil && s.Path == p.shown {
			p.Update()
			p.showVerdict()
		}
	})
	return p
}

// Scenario returns the scenario that is showing, or nil.
func (p *Page) Scenario() *model.Scenario { return p.ws.Project().ScenarioIn(p.ws.View().File) }

// Targets is that of the browser, with "scenario:play".
func (p *Page) Targets() map[string]fyne.Position {
	targets := p.Browser.Targets()
	if at, ok := kit.CentreWithin(p.play, p.Tools); ok {
		targets["scenario:play"] = at
	}
	return targets
}

func (p *Page) follow(e workspace.Event) {
	was := p.shown
	p.chosen[was], p.shown = p.Chosen(), ""
	if e&workspace.ProjectOpened != 0 {
		clear(p.chosen)
	}
	if p.Scenario() == nil {
		if was != "" {
			p.Leave()
		}
		return
	}
	if p.shown = p.Scenario().Path; p.shown != was {
		p.Choose(p.chosen[p.shown])
	} else {
		p.Update()
	}
	p.showVerdict()
	if e&workspace.FieldWanted != 0 {
		item, key := locate(p.ws.WantedField())
		p.Choose(item)
		p.Focus()
		p.Form.FocusKey(key)
	} else if e&workspace.CanvasWanted != 0 {
		p.Focus()
	}
}

func (p *Page) showVerdict() {
	icon, colour, word := p.suite.Result(p.shown).Verdict.Looks()
	if word = prose.Capitalised(word); word != p.word.Text {
		p.icon.Set(icon, colour)
		p.word.SetText(word)
		p.Tools.Refresh()
	}
}

// locate splits a problem's key into its item and the key within that.
func locate(key string) (item, within string) {
	list, rest, _ := strings.Cut(key, ".")
	index, within, _ := strings.Cut(rest, ".")
	switch {
	case list == "expect" && index != "" && within == "tick":
		return list + "." + index, "from"
	case index != "" && slices.Contains([]string{"agents", "timeline", "expect"}, list):
		return list + "." + index, within
	case slices.Contains([]string{"conditions", "actions", "blackboard", "hints", "stack", "preset", "player"}, list):
		return startItem, key
	}
	return aboutItem, key
}

func keyOf(list string, i int) string { return list + "." + strconv.Itoa(i) }

// sheets makes the list and the forms of one snapshot of a scenario.
type sheets struct {
	page     *Page
	project  *model.Project
	scenario *model.Scenario
	result   Result
	problems map[string][]model.Problem // by item
}

func (p *Page) sections() []form.Section {
	s := p.Scenario()
	if s == nil {
		return nil
	}
	f := sheets{p, p.ws.Project(), s, p.suite.Result(s.Path), map[string][]model.Problem{}}
	for _, problem := range p.ws.ProblemsAt(s.Path, "") {
		item, key := locate(problem.Key)
		problem.Key = key
		f.problems[item] = append(f.problems[item], problem)
	}
	return []form.Section{{Items: []form.Item{f.about(), f.start()}}, f.agents(), f.timeline(), f.expectations()}
}

func (f sheets) edit(label string, change func(*model.Scenario)) {
	f.page.ws.Edit(label, func(p *model.Project) *model.Project { return p.ChangeScenario(f.scenario.Path, change) })
}

// field makes a property whose text is stored trimmed.
func (f sheets) field(key, label, text, placeholder string, set func(s *model.Scenario, text string)) form.Property {
	return form.Property{Key: key, Label: label, Text: text, Placeholder: placeholder, Commit: func(text string) {
		f.edit("Change scenario", func(s *model.Scenario) { set(s, strings.TrimSpace(text)) })
	}}
}

func choice(p form.Property, among []string) form.Property {
	p.Mode, p.Suggest = kit.ChoiceField, form.Among(among)
	return p
}

// subject has the length of the item's list, since another takes the place of one that goes.
type subject struct {
	file, item string
	length     int
}

// item joins a line of the list to its form.
func (f sheets) item(it form.Item, length int, title, doc string, properties func() []form.Property) form.Item {
	problems := f.problems[it.Key]
	it.Problems, it.Colour = problems, cmp.Or(it.Colour, look.ColourMuted)
	it.Sheet = func() form.Sheet {
		sheet := form.Sheet{Subject: subject{f.scenario.Path, it.Key, length}, Icon: it.Icon, Colour: it.Colour, Title: title, Doc: doc, Properties: properties()}
		sheet.Explain(problems)
		return sheet
	}
	return it
}

func (f sheets) about() form.Item {
	s := f.scenario
	number := func(key, label, placeholder string, of func(*model.Scenario) *nodelib.Value) form.Property {
		return f.field(key, label, of(s).Text, placeholder, func(s *model.Scenario, text string) { *of(s) = form.TypedValue(text) })
	}
	doc := cmp.Or(f.result.Reason, "It sets up a preview. With expectations it is also a test, which runs again after every edit that bears on it.")
	return f.item(form.Item{Key: aboutItem, Icon: "scenario", Text: cmp.Or(s.Title, "Scenario")}, 0, "Scenario", doc, func() []form.Property {
		title := f.field("scenario", "Title", s.Title, "what it shows", func(s *model.Scenario, text string) { s.Title = text })
		about := f.field("doc", "About", s.Doc, "", func(s *model.Scenario, text string) { s.Doc = text })
		title.Mode, about.Mode = kit.ProseField, kit.ProseField
		return append([]form.Property{title,
			number("ticks", "Ticks", "how long it runs", func(s *model.Scenario) *nodelib.Value { return &s.Ticks }),
			number("dt", "Seconds a tick", "0.1", func(s *model.Scenario) *nodelib.Value { return &s.DT }),
			number("seed", "Seed", "1", func(s *model.Scenario) *nodelib.Value { return &s.Seed }), about}, f.world()...)
	})
}

func (f sheets) start() form.Item {
	c := changes{f, "", func(s *model.Scenario) *model.Changes { return &s.Start }}
	return f.item(form.Item{Key: startItem, Icon: "restart", Text: headed("At the start", f.scenario.Start)}, 0, "At the start",
		"For every agent, unless it has a value of its own.", func() []form.Property {
			return slices.Concat(c.player(true), c.world(), c.hints(), c.stack("For agents that have none of their own."), c.standIns())
		})
}

func headed(heading string, c model.Changes) string {
	if words := c.Words(); words != "" {
		return heading + ": " + words
	}
	return heading
}
