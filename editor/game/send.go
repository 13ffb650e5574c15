package game

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/model"
	"hebt/preview/live"
)

// request asks something of the game off the UI thread, and says what came of it.
func (c *Connection) request(doing, failed string, ask func(context.Context, *live.Session) (string, error)) {
	session := c.session
	if session == nil {
		c.tell(failed, "The editor is not connected to a game.")
		return
	}
	c.Tasks.Run(doing, func(ctx context.Context) func() {
		done, err := ask(ctx, session)
		switch {
		case err == nil && done == "":
			return nil
		case err == nil:
			return func() { c.ws.Say(done) }
		case ctx.Err() != nil:
			return func() { c.ws.Say("Stopped waiting. The game may still do it when it answers again.") }
		}
		return func() { c.tell(failed, kit.Sentence(err.Error())) }
	})
}

// ownTree returns the designer's version of the open tree, or nil.
func (c *Connection) ownTree() *model.Tree { return c.ws.Own().TreeIn(c.ws.View().File) }

// canSend is false while a recording is open, as what shows then is not the game.
func (c *Connection) canSend() bool { return c.connected() && !c.ws.IsRecording() }

func (c *Connection) canRun() bool { return c.canSend() && c.ownTree() != nil }

// run sends the open tree to the chosen agents or, with none, to all that run it.
func (c *Connection) run() {
	c.ws.Flush()
	if t := c.ownTree(); t != nil {
		c.runFor(t, c.chosenAgents())
	}
}

func (c *Connection) runFor(t *model.Tree, agents []int) {
	failed := t.Name + " was not sent"
	if errors := c.errorsIn(t); len(errors) > 0 {
		c.explainErrors(failed, errors)
		return
	}
	own, g := c.ws.Own(), c.game
	c.request("Sending "+t.Name, failed, func(ctx context.Context, s *live.Session) (string, error) {
		sent, err := s.Run(ctx, own, t.Name, agents...)
		switch running := slices.Concat(sent.Changed, sent.Pushed); {
		case len(running) > 0:
			return fmt.Sprintf("%s now runs on %s.", t.Name, nameAgents(g, running)), err
		case len(s.Game().Running(t.Name)) > 0:
			return "The game runs this " + t.Name + " already.", err
		}
		return "The game has " + t.Name + ", but no agent runs it. Choose agents in the Game tab, and send it again.", err
	})
}

// errorsIn returns the errors of a tree and of its subtrees.
func (c *Connection) errorsIn(t *model.Tree) []model.Problem {
	files := map[string]bool{}
	for next := []string{t.Name}; len(next) > 0; next = next[1:] {
		if each := c.ws.Own().Tree(next[0]); each != nil && !files[each.Path] {
			files[each.Path], next = true, append(next, each.Subtrees()...)
		}
	}
	files[t.Path] = true // It may be the second of its name.
	return slices.DeleteFunc(slices.Clone(c.ws.Problems()), func(p model.Problem) bool { return p.Severity != model.Error || !files[p.File] })
}

func (c *Connection) explainErrors(title string, errors []model.Problem) {
	const mostShown = 4
	var lines []string
	for _, p := range errors[:min(len(errors), mostShown)] {
		lines = append(lines, p.File+": "+kit.Sentence(p.Message))
	}
	if more := len(errors) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more.", more))
	}
	modal.Show(c.Window.Canvas(), modal.Dialog{Title: title, Width: wideDialog, Message: strings.Join(lines, "\n") + "\n\nThe game runs on as before.",
		Buttons: []modal.Button{{Label: "Close"}, {Label: "Show the problems", Do: func() {
			c.ShowMine(errors[0].File)
			c.ws.Reveal(errors[0].File, errors[0].Node)
			c.ShowProblems()
		}}}})
}

// sendSaved updates the trees that were just saved, of those that the game has.
func (c *Connection) sendSaved(changes []model.Change) {
	if !c.Prefs.RunOnSave || !c.connected() || c.versions.latest == nil {
		return
	}
	saved := c.saved
	for _, change := range changes {
		t, isTree := change.After.(*model.Tree)
		if !isTree || c.versions.latest.theirs.Tree(t.Name) == nil {
			continue
		}
		failed := t.Name + " was saved, but not sent"
		if errors := c.errorsIn(t); len(errors) > 0 {
			c.explainErrors(failed, errors)
			return
		}
		c.request("Sending "+t.Name, failed, func(ctx context.Context, s *live.Session) (string, error) {
			_, err := s.Update(ctx, saved, t.Name)
			return "Saved " + t.Path + ", and the game has it.", err
		})
	}
}

// push prefers the game's own hint tree, so that pushing never changes what other agents run.
func (c *Connection) push(tree string, agents []int) {
	if m := c.versions.latest; m != nil && m.theirs.Tree(tree) == nil && c.ws.Own().Tree(tree) != nil {
		c.runFor(c.ws.Own().Tree(tree), agents)
		return
	}
	done := fmt.Sprintf("Pushed %s on %s.", tree, nameAgents(c.game, agents))
	c.request("Pushing "+tree, tree+" was not pushed", func(ctx context.Context, s *live.Session) (string, error) {
		return done, s.Push(ctx, tree, agents...)
	})
}

// hinted returns the addressed agents that have a hint tree.
func (c *Connection) hinted() []int {
	return slices.DeleteFunc(c.addressed(), func(id int) bool { return len(c.agent(id).Stack) < 2 })
}

func (c *Connection) pop() { c.takeOff("the top hint tree", (*live.Session).Pop) }

func (c *Connection) clearHintTrees() { c.takeOff("every hint tree", (*live.Session).Clear) }

func (c *Connection) takeOff(what string, take func(*live.Session, context.Context, ...int) error) {
	agents := c.hinted()
	if len(agents) == 0 {
		c.ws.Say("None of those agents has a hint tree.")
		return
	}
	done := fmt.Sprintf("Took %s off %s.", what, nameAgents(c.game, agents))
	c.request("Taking off "+what, "Nothing was taken off", func(ctx context.Context, s *live.Session) (string, error) {
		return done, take(s, ctx, agents...)
	})
}
