// Package entities shows what an entity can run: as marks on the canvas, as a list with fixes, and as a table
// of every tree. It also has the page on which a file of entities is edited.
package entities

import (
	"context"
	"slices"

	"hebt/analysis/entity"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/nodelib"
)

const overlayName = "entity"

// Choice is the entity that the designer has picked, with its verdict on the tree that is showing.
type Choice struct {
	ws        *workspace.Workspace
	tasks     *task.Runner
	listeners []func()
	wanted    string // outlives its entity, so that an undo brings the marks back
	names     []string
	// root is the file of the tree that is judged. It stays while one of its subtrees shows, since what
	// fails there depends on the values that it gives.
	root   string
	asked  question
	latest *task.Latest
	report *report // nil while there is none
	judge  *entity.Judge
}

type question struct {
	project      *model.Project
	entity, root string
}

// NewChoice returns a choice of no entity, which follows the workspace.
func NewChoice(ws *workspace.Workspace, tasks *task.Runner) *Choice {
	c := &Choice{ws: ws, tasks: tasks, latest: task.NewLatest(tasks.Post)}
	ws.Listen(workspace.ProjectOpened|workspace.ProjectChanged|workspace.ViewChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 {
			c.wanted, c.root = "", ""
		}
		c.update()
	})
	return c
}

// Listen calls back after the choice, the project, the view or the verdict has changed.
func (c *Choice) Listen(call func()) { c.listeners = append(c.listeners, call) }

// Names returns those of the project's entities.
func (c *Choice) Names() []string { return c.names }

// Name returns that of the chosen entity, or nothing.
func (c *Choice) Name() string { return c.asked.entity }

// Choose picks an entity, or with no name none, for the tree that is showing.
func (c *Choice) Choose(name string) {
	c.ws.Flush()
	c.wanted, c.root = name, ""
	c.update()
}

// Lack says why the chosen entity can never carry out a type of node, or nothing.
func (c *Choice) Lack(d *nodelib.Descriptor) string {
	if c.judge == nil {
		return ""
	}
	if lack := c.judge.Cannot(d); lack != nil {
		return c.Name() + " cannot do this, as " + lack.Reason + "."
	}
	return ""
}

// Fixes returns those of the failures at or beneath the selected node, each once.
func (c *Choice) Fixes() (fixes []model.Fix) {
	for _, f := range c.selected() {
		for _, fix := range f.fixes {
			if !slices.ContainsFunc(fixes, func(other model.Fix) bool { return other.Label == fix.Label }) {
				fixes = append(fixes, fix)
			}
		}
	}
	return fixes
}

func (c *Choice) selected() (within []*finding) {
	t, n := c.ws.Tree(), c.ws.Selected().Node
	if c.report == nil || n == nil {
		return nil
	}
	for _, f := range c.report.findings {
		for id := f.node; f.file == t.Path && id != ""; id = t.Find(id).Place.Parent {
			if id == n.ID {
				within = append(within, f)
			}
		}
	}
	return within
}

func (c *Choice) update() {
	p, shown := c.ws.Project(), c.ws.Tree()
	if p != c.asked.project {
		c.names = p.EntityNames()
		if c.wanted != "" && c.asked.project != nil {
			c.wanted = p.EntityNameSince(c.asked.project, c.wanted)
		}
	}
	now := question{project: p}
	if slices.Contains(c.names, c.wanted) {
		now.entity = c.wanted
	}
	if now.entity != "" && shown != nil {
		if root := p.TreeIn(c.root); root == nil || !slices.Contains(p.WithSubtrees(root), shown) {
			c.root = shown.Path
		}
		now.root = c.root
	}
	if now != c.asked {
		c.ask(now)
	}
	c.tell()
}

// ask keeps the last marks while those of an edit are worked out, so that they do not blink.
func (c *Choice) ask(q question) {
	if q.entity != c.asked.entity || q.root != c.asked.root {
		c.show(nil)
	}
	if c.asked, c.judge = q, nil; q.entity != "" {
		c.judge = entity.NewJudge(q.project, q.project.Entity(q.entity))
	}
	root := q.project.TreeIn(q.root)
	if root == nil {
		c.latest.Stop()
		return
	}
	workOut(c.latest, sizeOf(judgedWith(q.project, root)), func(context.Context) func() {
		r := newReport(q.project, q.entity, root)
		return func() {
			c.show(r)
			c.tell()
		}
	})
}

// judgedWith returns all the trees that are walked for one's verdict.
func judgedWith(p *model.Project, t *model.Tree) []*model.Tree {
	trees := p.WithSubtrees(t)
	for _, name := range t.Over {
		if below := p.Tree(name); below != nil {
			trees = append(trees, p.WithSubtrees(below)...)
		}
	}
	return trees
}

func (c *Choice) show(r *report) {
	if c.report = r; r == nil {
		c.ws.SetOverlay(overlayName, nil)
	} else {
		c.ws.SetOverlay(overlayName, r.annotation)
	}
}

func (c *Choice) tell() {
	for _, call := range c.listeners {
		call()
	}
}
