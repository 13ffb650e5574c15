package scenario

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"hebt/editor/form"
	"hebt/editor/timeline"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/history"
)

// ExpectMenu offers what could be expected of a spot on the timeline of a history.
func ExpectMenu(p *model.Project, h *history.History, spot timeline.Spot, expect func(model.Expectation)) *fyne.Menu {
	here := model.Expectation{Agent: spot.Agent}
	here.SetSpan(nodelib.Number(float64(spot.From)), nodelib.Number(float64(spot.To)))
	item := func(label string, set func(*model.Expectation)) *fyne.MenuItem {
		e := here
		set(&e)
		return fyne.NewMenuItem(label, func() { expect(e) })
	}
	menu := fyne.NewMenu("")
	when := fmt.Sprintf(" here (%d–%d)", spot.From, spot.To)
	if spot.From == spot.To {
		when = fmt.Sprintf(" here (tick %d)", spot.To)
	}
	if spot.Action != "" {
		for _, call := range slices.Compact([]string{spot.Action, spot.Call}) {
			menu.Items = append(menu.Items, item("Expect "+call+when, func(e *model.Expectation) { e.Runs = call }))
		}
		menu.Items = append(menu.Items, item("Never "+spot.Action+when, func(e *model.Expectation) { e.Never = spot.Action }))
	}
	if spot.Hint != "" && spot.State != "" {
		menu.Items = append(menu.Items, item("Expect "+spot.Hint+" "+spot.State+when, func(e *model.Expectation) { e.Hint, e.Is = spot.Hint, spot.State }))
	}
	runs, never := fyne.NewMenu(""), fyne.NewMenu("")
	for _, action := range actionsOf(p, h) {
		runs.Items = append(runs.Items, item(action, func(e *model.Expectation) { e.Runs = action }))
		never.Items = append(never.Items, item(action, func(e *model.Expectation) { e.Never = action }))
	}
	if len(runs.Items) > 0 {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: "Expect an action" + when, ChildMenu: runs}, &fyne.MenuItem{Label: "Never an action" + when, ChildMenu: never})
	}
	for _, agent := range h.Agents() {
		if agent.Name != spot.Agent {
			continue
		}
		if f := h.At(agent.ID, spot.To); f != nil && slices.Contains(form.Results(), f.Status.String()) {
			menu.Items = append(menu.Items, item(fmt.Sprintf("Expect this status (%s at %d)", f.Status, spot.To), func(e *model.Expectation) {
				_, last := e.Span()
				e.SetSpan(last, last)
				e.Status = f.Status.String()
			}))
		}
	}
	return menu
}

// actionsOf returns the library actions in the trees of a run, sorted.
func actionsOf(p *model.Project, h *history.History) (names []string) {
	for _, table := range h.Tables() {
		for _, n := range table.Nodes {
			if d := p.Catalog().Node(n.Type); d != nil && d.Kind == nodelib.Action {
				names = append(names, n.Type)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Expect adds an expectation to the scenario in a file as one undo step, and lengthens the scenario if it
// would end too soon.
func Expect(ws *workspace.Workspace, file string, e model.Expectation) {
	added := ws.Edit("Add expectation", func(p *model.Project) *model.Project {
		return p.ChangeScenario(file, func(s *model.Scenario) {
			if slices.ContainsFunc(s.Expect, func(other model.Expectation) bool { return other.Words() == e.Words() }) {
				return
			}
			s.Expect = append(s.Expect, e)
			_, to := e.Span()
			last, _ := to.AsNumber()
			if ticks, _ := s.Ticks.AsNumber(); last >= ticks {
				s.Ticks = nodelib.Number(last + 1)
			}
		})
	})
	if added {
		ws.Say("Kept: " + e.Words())
	} else {
		ws.Say("Kept already: " + e.Words())
	}
}
