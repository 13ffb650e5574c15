package timeline

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/engine"
	"hebt/preview"
	"hebt/preview/history"
)

// reach is how many ticks are charted beyond each end of the view, so that scrolling seldom starts afresh.
const reach = 250

// chart is a stretch of one agent's frames as rows of bars. Its cost follows the view, not the history.
type chart struct {
	history                        *history.History
	agent                          int
	tables                         []*engine.Table
	colours                        map[string]fyne.ThemeColorName // by action
	start, next                    int64                          // the first tick charted, and the one after the last
	cut                            bool                           // there were ticks before the start
	lanes, hints, sent, conditions []*row
	rows                           map[string]*row // the hints and conditions, by title
	running                        map[actionKey]*row
	remarks                        []remark // by tick
}

// remark is a halt or an ending, as a sentence.
type remark struct {
	tick  int64
	words string
}

type row struct {
	title  string
	bars   []bar  // in order, and never overlapping
	busy   bool   // a lane's last action is running
	hint   string // the name of a hint's row
	sends  string // the name of the hint, in a row of what a commander sends
	test   string // the node type of a condition's row
	varied bool   // a condition has been both true and false
}

// bar spans a time in ticks. Actions that follow one another within a tick share its width.
type bar struct {
	from, to    float64
	first, last int64
	earlier     bool // it may have begun before the first tick charted
	label       string
	short       string // stands for the label where that is too long
	action      string
	state       string // of a hint
	colour      fyne.ThemeColorName
	hollow      bool
	icon        string // of an end other than success
	outcome     string
}

func (r *row) last() *bar { return &r.bars[len(r.bars)-1] }

// barsFrom returns a row's bars that end after a time.
func (r *row) barsFrom(tick float64) []bar {
	return r.bars[sort.Search(len(r.bars), func(i int) bool { return r.bars[i].to > tick }):]
}

func (b *bar) words() string {
	span := fmt.Sprintf("from tick %d to %d", b.first, b.last)
	if b.earlier {
		span = fmt.Sprintf("from tick %d or earlier to %d", b.first, b.last)
	} else if b.first == b.last {
		span = fmt.Sprintf("at tick %d", b.first)
	}
	return strings.TrimSuffix(b.label+" "+span+": "+b.outcome, ": ")
}

func newChart(h *history.History, agent int) *chart {
	c := &chart{history: h, agent: agent, tables: h.Tables(), colours: actionColours(h.Tables()), rows: map[string]*row{}}
	c.startAt(0)
	return c
}

// inherit keeps the rows of the run before in their places, as far as the trees still have them.
func (c *chart) inherit(old *chart) {
	tests, hints := map[string]bool{}, map[string]bool{}
	for _, table := range c.tables {
		for _, n := range table.Nodes {
			tests[n.Type] = true
		}
		for _, name := range table.Hints {
			hints[name] = true
		}
	}
	for _, r := range slices.Concat(old.hints, old.sent, old.conditions) {
		if hints[r.hint] || hints[r.sends] || tests[r.test] {
			c.rowLike(row{title: r.title, hint: r.hint, sends: r.sends, test: r.test, varied: r.varied})
		}
	}
}

func (c *chart) startAt(tick int64) {
	c.start, c.next, c.cut, c.remarks = tick, tick, tick > 0, nil
	c.lanes, c.running = []*row{{title: "Actions"}}, map[actionKey]*row{}
	for _, r := range c.rows {
		r.bars = nil
	}
}

// cover charts the ticks from one to another. Moving on costs only the ticks that are new.
func (c *chart) cover(from, to int64) {
	const mostBehind = 40 * reach
	oldest := c.history.Oldest()
	if from = max(from, oldest); from < c.start || from > c.next+reach || from > c.start+mostBehind {
		c.startAt(max(from-reach, oldest))
	}
	if to = min(to+reach, c.history.Latest()); to < c.next {
		return
	}
	if tables := c.history.Tables(); len(tables) != len(c.tables) { // A game has been sent a tree.
		c.tables, c.colours = tables, actionColours(tables)
	}
	gaps := c.history.Gaps(c.agent)
	for f := range c.history.Frames(c.agent, c.next, to) {
		if ahead := gapsFrom(gaps, c.next); len(ahead) > 0 && ahead[0].From < f.Tick {
			c.breakOff()
		}
		c.add(f)
	}
}

func (c *chart) add(f *engine.Frame) {
	c.addActions(f)
	c.addHints(f)
	c.addSent(f)
	c.addConditions(f)
	if endings := preview.LevelEndings(f); len(endings) > 0 {
		c.remark(f.Tick, strings.Join(endings, ", ")+". The rest of the stack runs on")
	}
	c.next = f.Tick + 1
}

func (c *chart) remark(tick int64, words string) { c.remarks = append(c.remarks, remark{tick, words}) }

// remarkAt tells of the last halt or ending up to a tick, unless it is too old to bear on that tick.
func (c *chart) remarkAt(tick int64) string {
	const recent = 60
	i := sort.Search(len(c.remarks), func(i int) bool { return c.remarks[i].tick > tick })
	if i == 0 || c.remarks[i-1].tick < tick-recent {
		return ""
	}
	return fmt.Sprintf("Tick %d: %s.", c.remarks[i-1].tick, c.remarks[i-1].words)
}

// allRows puts the conditions that never changed last, since they explain the least.
func (c *chart) allRows() []*row {
	rows := slices.Concat(c.lanes, c.hints, c.sent)
	for _, varied := range []bool{true, false} {
		for _, r := range c.conditions {
			if r.varied == varied {
				rows = append(rows, r)
			}
		}
	}
	return rows
}
