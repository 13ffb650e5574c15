package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview"
)

// chart is one agent's frames as the rows of the timeline.
type chart struct {
	tables                   []*engine.Table
	colours                  map[string]fyne.ThemeColorName // by action
	next                     int64                          // the tick after the last frame
	lanes, hints, conditions []*row
	rows                     map[string]*row // the hints and conditions, by title
	running                  map[actionKey]*row
	latest                   string // the last halt or ending, as a sentence
}

// actionKey tells one running action from another.
type actionKey struct {
	table uint16
	node  int32
}

type row struct {
	title string
	bars  []bar // in order, and never overlapping
	busy  bool  // a lane's last action is running
}

// bar spans a time in ticks. Actions that follow one another within a tick share its width.
type bar struct {
	from, to    float64
	first, last int64
	label       string
	colour      fyne.ThemeColorName
	icon        string // of an end other than success
	outcome     string
}

func (r *row) last() *bar { return &r.bars[len(r.bars)-1] }

func (b *bar) words() string {
	if b.first == b.last {
		return fmt.Sprintf("%s at tick %d: %s", b.label, b.first, b.outcome)
	}
	return fmt.Sprintf("%s from tick %d to %d: %s", b.label, b.first, b.last, b.outcome)
}

func newChart(tables []*engine.Table) *chart {
	return &chart{
		tables: tables, colours: actionColours(tables), lanes: []*row{{title: "Actions"}},
		rows: map[string]*row{}, running: map[actionKey]*row{},
	}
}

// update takes in the frames that are new, and lets go of what ended before the oldest tick.
func (c *chart) update(frames []*engine.Frame, oldest int64) {
	fresh := len(frames)
	for fresh > 0 && frames[fresh-1].Tick >= c.next {
		fresh--
	}
	for _, f := range frames[fresh:] {
		c.addActions(f)
		c.addHints(f)
		c.addConditions(f)
		if endings := preview.LevelEndings(f); len(endings) > 0 {
			c.latest = fmt.Sprintf("Tick %d: %s. The rest of the stack runs on.", f.Tick, strings.Join(endings, ", "))
		}
		if ending := preview.Ending(c.tables, f); ending != "" {
			c.latest = fmt.Sprintf("Tick %d: %s %s.", f.Tick, f.Name, ending)
		}
		c.next = f.Tick + 1
	}
	for _, r := range slices.Concat(c.lanes, c.hints, c.conditions) {
		for len(r.bars) > 1 && r.bars[0].last < oldest {
			r.bars = r.bars[1:]
		}
	}
}

// shown leaves out a condition that has been true all along, since that explains nothing.
func (c *chart) shown() []*row {
	conditions := slices.DeleteFunc(slices.Clone(c.conditions), func(r *row) bool {
		return len(r.bars) == 1 && r.bars[0].first == 0 && r.bars[0].last == c.next-1
	})
	return slices.Concat(c.lanes, c.hints, conditions)
}

// shares says of each action event whether it takes a share of the tick's width: an ending does, unless
// it is a halt before anything ran, and so does what is left running.
func shares(events []engine.Event) (takes []bool, count int) {
	takes = make([]bool, len(events))
	ran, open := false, false
	for i, e := range events {
		switch {
		case e.Kind == engine.EventAction && e.Status == engine.Running:
			ran, open = true, true
		case e.Kind == engine.EventAction, e.Kind == engine.EventActionHalt && ran:
			takes[i], ran, open = true, true, false
			count++
		}
	}
	if open {
		count++
	}
	return takes, max(count, 1)
}

func (c *chart) addActions(f *engine.Frame) {
	takes, count := shares(f.Events)
	taken := 0
	now := func() float64 { return float64(f.Tick) + float64(taken)/float64(count) }
	for i, e := range f.Events {
		if e.Kind != engine.EventAction && e.Kind != engine.EventActionHalt {
			continue
		}
		key := actionKey{e.Table, e.Node}
		if c.running[key] == nil {
			call := preview.CallOf(c.tables, f, e)
			c.running[key] = c.startBar(bar{from: now(), first: f.Tick, label: call.String(), colour: c.colours[call.Name], outcome: "running"})
		}
		if takes[i] {
			taken++
		}
		if lane := c.running[key]; e.Kind == engine.EventActionHalt || e.Status != engine.Running {
			lane.busy, lane.last().to, lane.last().last = false, now(), f.Tick
			c.endBar(lane.last(), e)
			delete(c.running, key)
		}
	}
	for _, lane := range c.running {
		lane.last().to, lane.last().last = float64(f.Tick+1), f.Tick
	}
}

func (c *chart) startBar(b bar) *row {
	free := slices.IndexFunc(c.lanes, func(r *row) bool { return !r.busy })
	if free < 0 {
		free, c.lanes = len(c.lanes), append(c.lanes, &row{title: "Alongside"})
	}
	lane := c.lanes[free]
	lane.bars, lane.busy = append(lane.bars, b), true
	return lane
}

func (c *chart) endBar(b *bar, e engine.Event) {
	switch {
	case e.Kind == engine.EventActionHalt:
		b.icon, b.outcome = "halted", "halted ("+preview.HaltReason(c.tables, e)+")"
		c.latest = fmt.Sprintf("Tick %d: %s was %s.", b.last, b.label, b.outcome)
	case e.Status == engine.Success:
		b.outcome = "succeeded"
	case e.Status == engine.Failure:
		b.icon, b.outcome = "failure", "failed"
	default:
		b.icon, b.outcome = "error", "gave an error"
	}
}

// actionColours deals the colours out in stored order, so that actions that follow one another differ.
func actionColours(tables []*engine.Table) map[string]fyne.ThemeColorName {
	palette := [...]fyne.ThemeColorName{look.ColourComposite, look.ColourSubtree, look.ColourAction, look.ColourDecorator, look.ColourData}
	colours := map[string]fyne.ThemeColorName{}
	for _, table := range tables {
		for _, n := range table.Nodes {
			if n.Role == engine.RoleAction && colours[n.Type] == "" {
				colours[n.Type] = palette[len(colours)%len(palette)]
			}
		}
	}
	return colours
}

func (c *chart) addHints(f *engine.Frame) {
	for i, level := range f.Levels {
		for _, h := range level.Hints {
			title, state := "hint "+h.Name, h.State.String()
			if i > 0 {
				title += " in " + level.Tree
			}
			c.extend(&c.hints, title, f.Tick, bar{label: model.StateSign(state) + " " + state, colour: look.ColourHint, outcome: "sent by " + preview.Sender(h)})
		}
	}
}

func (c *chart) addConditions(f *engine.Frame) {
	for _, e := range f.Events {
		if e.Kind != engine.EventCondition || e.Status != engine.Success {
			continue
		}
		found := bar{label: "true", colour: look.ColourCondition, outcome: "as the trees found when they tested it"}
		if node := preview.NodeOf(c.tables, e); node.Role == engine.RoleCondition {
			c.extend(&c.conditions, preview.CallOf(c.tables, f, e).String(), f.Tick, found)
		} else if node.Type == nodelib.Flag {
			c.extend(&c.conditions, preview.Toggle{Name: node.With["key"].Text(), Flag: true}.String(), f.Tick, found)
		}
	}
}

// mostRows bounds a group, since a $ argument can make a new call in every tick.
const mostRows = 64

// extend covers a tick in the row of that title, joining a like bar that reaches it.
func (c *chart) extend(group *[]*row, title string, tick int64, b bar) {
	r := c.rows[title]
	if r == nil && len(*group) >= mostRows {
		return
	}
	if r == nil {
		r = &row{title: title}
		c.rows[title], *group = r, append(*group, r)
	}
	if len(r.bars) == 0 || r.last().last < tick-1 || r.last().label != b.label || r.last().outcome != b.outcome {
		b.from, b.first = float64(tick), tick
		r.bars = append(r.bars, b)
	}
	r.last().to, r.last().last = float64(tick+1), tick
}
