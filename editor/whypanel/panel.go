// Package whypanel shows why the selected node, or else the agent, did what it did at the playhead.
package whypanel

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/playhead"
	"hebt/editor/workspace"
	"hebt/model"
	"hebt/preview/why"
)

// rest is the least time between two answers while a run plays.
const rest = 300 * time.Millisecond

// Panel is the Why panel.
type Panel struct {
	widget.BaseWidget
	ws      *workspace.Workspace
	head    *playhead.Playhead
	showing func() bool
	later   func(time.Duration, func())

	about   *kit.Text
	toAgent *kit.IconButton
	prose   *prose
	scroll  *container.Scroll

	subject        why.Subject
	stale, resting bool
}

// New makes the panel. It does no work unless showing says that it is in view, and catches up when it is
// refreshed. Later calls a function on the UI thread after a time.
func New(ws *workspace.Workspace, layer *kit.Layer, head *playhead.Playhead, showing func() bool, later func(time.Duration, func())) *Panel {
	p := &Panel{ws: ws, head: head, showing: showing, later: later, about: kit.NewText("", kit.Muted(), kit.Small())}
	p.toAgent = kit.NewTextButton(layer, "", "Agent", "Select no node, and explain what the agent is doing", func() { ws.Select() })
	p.prose = &prose{onLink: p.follow}
	p.prose.ExtendBaseWidget(p.prose)
	p.scroll = container.NewVScroll(p.prose)
	p.ExtendBaseWidget(p)
	head.Listen(p.changed)
	ws.Listen(workspace.ProjectOpened|workspace.ViewChanged|workspace.SelectionChanged, func(workspace.Event) { p.changed() })
	p.update()
	return p
}

func (p *Panel) changed() {
	p.stale = true
	p.catchUp()
}

// Refresh is also how the panel hears that it has come into view.
func (p *Panel) Refresh() {
	p.catchUp()
	p.BaseWidget.Refresh()
}

// catchUp answers afresh if the answer is out of date and in view.
func (p *Panel) catchUp() {
	playing := p.head.Position().Playing
	if !p.stale || playing && p.resting || !p.showing() {
		return
	}
	p.update()
	if playing {
		p.resting = true
		p.later(rest, func() {
			p.resting = false
			p.catchUp()
		})
	}
}

func (p *Panel) update() {
	var subject why.Subject
	if tree := p.ws.Tree(); tree != nil && p.ws.Selected().Node != nil {
		subject = why.Subject{Tree: tree.Name, Node: string(p.ws.Selected().Node.ID)}
	}
	about := ""
	sentences := []why.Sentence{{{Text: "Play or step a run, and this tells what the agent does and why. Select a node to ask about it."}}}
	if at := p.head.Position(); at.History != nil && at.History.Latest() >= 0 {
		var forced []why.Forced
		if debugger, ok := p.head.Source().(playhead.Debugger); ok {
			forced = debugger.Forced()
		}
		sentences = subject.Explain(at.History, at.Agent, at.Tick, forced...).Sentences
		unlink(sentences, why.Link{Agent: at.Agent, Tick: at.Tick})
		about = fmt.Sprintf("tick %d", at.Tick)
		if f := p.head.Frame(); f != nil {
			about = f.Name + ", " + about
		}
	}
	p.about.SetText(about)
	kit.ShowIf(p.toAgent, subject.Tree != "" && about != "")
	if !reflect.DeepEqual(sentences, p.prose.sentences) {
		p.prose.sentences = sentences
		if subject != p.subject || !p.head.Position().Playing {
			p.scroll.ScrollToTop()
		}
		p.reflow()
	}
	p.subject, p.stale = subject, false
}

// unlink leaves plain the words that would lead to where the playhead is already.
func unlink(sentences []why.Sentence, here why.Link) {
	for _, sentence := range sentences {
		for i, phrase := range sentence {
			if phrase.Link != nil && *phrase.Link == here {
				sentence[i].Link = nil
			}
		}
	}
}

func (p *Panel) reflow() {
	p.prose.flow(p.Size().Width)
	p.prose.Refresh()
	p.scroll.Refresh()
}

// follow goes to the agent, the tick and the node of a link.
func (p *Panel) follow(link why.Link) {
	if source := p.head.Source(); source != nil {
		if link.Agent != p.head.Position().Agent {
			source.ShowAgent(link.Agent)
		}
		source.GoTo(link.Tick)
	}
	if link.Tree == "" {
		return
	}
	if tree := p.ws.Project().Tree(link.Tree); tree != nil && tree.Node(model.ID(link.Node)) != nil {
		p.ws.Uncover(tree.Path, model.ID(link.Node))
	} else {
		p.ws.Say("That node is no longer in the project's tree " + link.Tree + ".")
	}
}

// Text returns the answer on show, a line for each sentence.
func (p *Panel) Text() string { return why.Answer{Sentences: p.prose.sentences}.String() }

// Targets returns the absolute position of the first link with each text, as "why:TEXT".
func (p *Panel) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	if !p.showing() {
		return targets
	}
	corner := kit.Corner(p.prose)
	for _, r := range slices.Backward(p.prose.runs) {
		middle := r.at.AddXY(r.size.Width/2, r.size.Height/2)
		if y := middle.Y - p.scroll.Offset.Y; r.Link != nil && y >= 0 && y < p.scroll.Size().Height {
			targets["why:"+r.Text] = corner.Add(middle)
		}
	}
	return targets
}

// Resize breaks the lines afresh for a new width.
func (p *Panel) Resize(size fyne.Size) {
	resized := size.Width != p.Size().Width
	p.BaseWidget.Resize(size)
	if resized {
		p.reflow()
	}
}

// CreateRenderer is for Fyne.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	header := container.NewBorder(nil, nil, kit.Padded(kit.Margin, 5, kit.NewHeading("Why")), p.toAgent, p.about)
	return kit.Renderer(p, container.NewBorder(header, nil, nil, nil, p.scroll))
}
