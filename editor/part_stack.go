package editor

import (
	"time"

	"hebt/editor/breakpoints"
	"hebt/editor/command"
	"hebt/editor/stackview"
	"hebt/editor/workspace"
	"hebt/model"
)

// stackPart adds breakpoints, and following the running node. The stack view is a page of treePart.
func (e *Editor) stackPart() part {
	var stops *breakpoints.Set
	stops = breakpoints.New(func() {
		e.keepBreakpoints(stops)
		e.canvas.Redraw()
		if stack, ok := e.canvas.StandIn.(*stackview.View); ok {
			stack.Redraw()
		}
		e.inspector.Update()
		e.player.BreakpointsChanged()
		e.refreshCommands()
	})
	e.head.StopsAt, e.canvas.Breakpoint, e.inspector.More = stops.StopsAt, stops.Words, stops.Properties
	e.head.Breakpoints = stops.List
	e.ws.Listen(workspace.ProjectOpened, func(workspace.Event) {
		left, _ := e.prefs.Project(e.ws.Own().Dir)
		stops.Restore(left.Breakpoints, e.ws.Own())
	})

	following := false
	follow := func() {
		if following && e.head.Frame() != nil {
			e.canvas.FollowRun(e.head.Position().History.Tables(), e.head.Frame())
		} else {
			e.canvas.FollowRun(nil, nil)
		}
	}
	e.head.Listen(follow)
	followCommand := command.Command{ID: "preview.follow", Title: "Follow the running node", Menu: "Preview", Section: "watch",
		Checked: func() bool { return following }, Run: func() {
			following = !following
			follow()
			e.refreshCommands()
		}}
	return part{
		commands:   func() command.List { return append(stops.Commands(e.ws, e.hintsInSight()), followCommand) },
		canvasMenu: func() command.List { return stops.NodeCommands(e.ws) },
	}
}

// keepBreakpoints notes them in the preferences, since they are one designer's and not the team's.
func (e *Editor) keepBreakpoints(stops *breakpoints.Set) {
	if left, recent := e.prefs.Project(e.ws.Own().Dir); recent && !e.ws.IsRecording() {
		left.Breakpoints = stops.List()
		e.prefs.Remember(left)
	}
}

// hintsInSight returns the hints of the run or, with none, of the tree that is showing. Some may come twice.
func (e *Editor) hintsInSight() (names []string) {
	if h := e.head.Position().History; h != nil {
		for _, table := range h.Tables() {
			if table != nil {
				names = append(names, table.Hints...)
			}
		}
	} else if e.hasTree() {
		names = e.ws.Project().Exposed(e.ws.Tree())
	}
	return names
}

func (e *Editor) newStackView(views *treeViews) *stackview.View {
	v := stackview.New(e.ws, e.head, e.layer, time.Now)
	v.Breakpoint = func(tree string, id model.ID) string { return e.canvas.Breakpoint(tree, id) }
	v.Commanders = func() map[string]string { return e.player.Commanders() }
	v.OnOpen = func() {
		if e.showView(views, asTree); e.ws.Selected().Node != nil {
			e.ws.Reveal(e.ws.View().File, e.ws.Selected().Node.ID)
		}
	}
	v.OnKey = func(key command.Key) {
		// The view is for watching, so the keys that edit a tree do nothing in it.
		if c, ok := e.commands().ForKey(key); ok && c.Menu != "Edit" && c.Menu != "Tree" {
			e.menus.Press(key)
		}
	}
	return v
}

// switchStack goes to the stack view and back. From a tab that is no tree it opens the agent's base tree first.
func (e *Editor) switchStack(views *treeViews) {
	if e.hasTree() {
		e.switchView(views, asStack)
		return
	}
	if f := e.head.Frame(); f != nil && len(f.Levels) > 0 && e.ws.Project().Tree(f.Levels[0].Tree) != nil {
		e.ws.Open(e.ws.Project().Tree(f.Levels[0].Tree).Path)
		e.showView(views, asStack)
		return
	}
	e.ws.Say("The stack view shows a run. Play a scenario first, or open a tree.")
}

// steering turns the canvas's commands for the camera on the stack view, while that is showing.
func (v *treeViews) steering(list command.List) command.List {
	const step = 1.25
	instead := map[string]func(){
		"view.fit":         v.stack.Fit,
		"view.actual-size": func() { v.stack.ZoomTo(1) },
		"view.zoom-in":     func() { v.stack.ZoomTo(v.stack.Zoom() * step) },
		"view.zoom-out":    func() { v.stack.ZoomTo(v.stack.Zoom() / step) },
	}
	for i, c := range list {
		if run := instead[c.ID]; run != nil {
			list[i].Run = func() {
				if v.shown == asStack {
					run()
				} else {
					c.Run()
				}
			}
		}
	}
	return list
}
