package editor

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hebt/editor/command"
	"hebt/editor/menubar"
	"hebt/editor/workspace"
	"hebt/model"
)

var (
	monkeyFirst = flag.Int("monkey-seed", 1, "the first seed of the random input")
	monkeySeeds = flag.Int("monkey-seeds", 4, "how many seeds to play")
	monkeySteps = flag.Int("monkey-steps", 50, "how many inputs each seed gives")
)

// monkey uses the editor at random. A seed fixes its choices, but not when work off the UI thread ends,
// so a failure lists what was done.
type monkey struct {
	*playpen
	*rand.Rand
	loaded *model.Project
	done   []string
}

func TestRandomInputLosesNothing(t *testing.T) {
	examples := []string{"guard", "army", "attack", "mine"}
	for seed := *monkeyFirst; seed < *monkeyFirst+*monkeySeeds; seed++ {
		example := examples[seed%len(examples)]
		t.Run(fmt.Sprint(seed, " ", example), func(t *testing.T) {
			m := &monkey{playpen: newPlaypen(t), Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
			defer m.report()
			m.enter(example, nil)
			m.loaded = m.ws.Own()
			m.ws.Listen(workspace.ProjectOpened, func(workspace.Event) { m.loaded = m.ws.Own() })
			const stepsPerCheck = 50
			for step := 1; step <= *monkeySteps; step++ {
				m.step()
				if step%stepsPerCheck == 0 || step == *monkeySteps {
					m.dismiss()
					m.checkUndo()
					m.checkSave()
				}
			}
		})
	}
}

func (m *monkey) report() {
	if cause := recover(); cause != nil {
		m.hasQuit = true // It is in no state to be closed.
		m.t.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
	if m.t.Failed() {
		m.t.Logf("after:\n%s", strings.Join(m.done[max(len(m.done)-60, 0):], "\n"))
	}
}

func (m *monkey) note(format string, args ...any) {
	m.done = append(m.done, fmt.Sprintf(format, args...))
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *monkey) step() {
	defer failOnHang(m.t.Name())()
	m.manual.Close() // See dismiss.
	_, typing := textOf(m.window.Canvas().Focused())
	switch {
	case m.asksWhere(): // Random typing here could name any folder or host.
		m.note("answer %.40q", m.wordsIn(m.overlay()))
		oneOf(m, m.accept, m.dismiss, m.dismiss)()
	case m.overlay() != nil:
		oneOf(m, m.click, m.click, m.click, m.key, m.typeWords, m.answerYes)()
	case typing && m.IntN(3) > 0:
		oneOf(m, m.typeWords, m.typeWords, m.key)()
	default:
		oneOf(m, m.click, m.click, m.click, m.click, m.clickNode, m.clickNode, m.otherClick, m.drag, m.drag, m.scroll,
			m.key, m.key, m.typeWords, m.command, m.command, m.edit, m.edit)()
	}
	m.catchUp()
}

func (m *monkey) answerYes() {
	m.note("accept %.40q", m.wordsIn(m.overlay()))
	m.accept()
}

// somewhere returns a place on one of the wanted objects.
func (m *monkey) somewhere(verb string, wanted func(fyne.CanvasObject) bool) fyne.Position {
	all := slices.DeleteFunc(m.sights(), func(s sight) bool { return !wanted(s.object) })
	if len(all) == 0 {
		return fyne.Position{}
	}
	s := oneOf(m, all...)
	at := s.within(m.Float32(), m.Float32())
	m.note("%s %T %.30q at %.0f", verb, s.object, m.wordsIn(s.object), at)
	return at
}

// target returns the place of a node, or of something else whose name begins so.
func (m *monkey) target(verb string, prefixes ...string) fyne.Position {
	var names []string
	targets := m.targets()
	for name := range targets {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			names = append(names, name)
		}
	}
	if len(names) == 0 || m.IntN(5) == 0 {
		return m.somewhere(verb, is[fyne.Draggable])
	}
	// By place, since new nodes have random ids.
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(fmt.Sprint(targets[a]), fmt.Sprint(targets[b])) })
	name := oneOf(m, names...)
	m.note("%s %s", verb, name)
	return targets[name]
}

func (m *monkey) click() { m.clickAt(m.somewhere("click", takesClicks), desktop.MouseButtonPrimary, 0) }

func (m *monkey) clickNode() {
	m.clickAt(m.target("click", "node:"), desktop.MouseButtonPrimary, oneOf(m, 0, 0, 0, fyne.KeyModifierShift, fyne.KeyModifierControl))
}

func (m *monkey) otherClick() {
	if m.IntN(2) == 0 {
		m.doubleClickAt(m.target("double-click", "node:", "offer:"))
		return
	}
	at := m.somewhere("right-click", is[fyne.SecondaryTappable])
	// The menu of a text field would get round mayType.
	if _, isField := textOf(topmost(m.sights(), at, takesClicks).object); !isField {
		m.clickAt(at, desktop.MouseButtonSecondary, 0)
	}
}

func (m *monkey) drag() {
	from, to := m.target("drag", "node:", "offer:"), m.target("  to", "node:").AddXY(float32(m.IntN(61)-30), float32(m.IntN(61)-30))
	m.dragAcross(from, to, oneOf(m, func() {}, func() {}, func() {}, m.key, m.edit))
}

func (m *monkey) scroll() {
	at := m.somewhere("scroll", is[fyne.Scrollable])
	if s := topmost(m.sights(), at, is[fyne.Scrollable]); s.object != nil {
		s.object.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: s.event(at), Scrolled: fyne.NewDelta(0, oneOf[float32](m, -200, -25, 25, 200))})
	}
}

// mayType keeps the keyboard from paths and addresses, so that all stays in the playpen.
func (m *monkey) mayType() bool {
	text, _ := textOf(m.window.Canvas().Focused())
	return !m.asksWhere() && !strings.ContainsAny(text, `/\~`) && !strings.Contains(text, "..")
}

func (m *monkey) key() {
	key := oneOf(m, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyTab, fyne.KeyUp, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight,
		fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageDown, fyne.KeyDelete, fyne.KeyBackspace, fyne.KeySpace, fyne.KeyInsert, fyne.KeyF2, fyne.KeyF6)
	if !m.mayType() {
		key = fyne.KeyEscape
	}
	m.note("press %s in %T", key, m.window.Canvas().Focused())
	m.strike(key)
}

func (m *monkey) typeWords() {
	words := oneOf(m, "a", "guard", "COVER", "Alive and not ", "sel", "0", "-1", "3", "0.5", "1e99", "NaN", "true", "null", "$x", " ", "", "no: [", "# 'q\"",
		"<b>&", "Größe 森", "(", "%d", "*", "a few words that are long enough to wrap in the inspector ")
	c := m.window.Canvas()
	if !m.mayType() {
		m.key()
		return
	}
	if _, isField := textOf(c.Focused()); isField && m.IntN(2) == 0 {
		m.note("clear")
		c.Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
		m.strike(fyne.KeyBackspace)
	}
	m.note("type %q in %T", words, c.Focused())
	for _, letter := range words {
		if c.Focused() != nil && m.mayType() {
			c.Focused().TypedRune(letter)
		}
	}
	if m.IntN(2) == 0 && !m.asksWhere() {
		m.note("press Return")
		m.strike(fyne.KeyReturn)
	}
}

func (m *monkey) command() { m.chooseFrom("File", "Edit", "View", "Tree", "Preview", "Game", "Help") }
func (m *monkey) edit()    { m.chooseFrom("Edit", "Tree") }

func (m *monkey) chooseFrom(menus ...string) {
	_, typing := textOf(m.window.Canvas().Focused())
	pastesPath := typing && strings.ContainsAny(fyne.CurrentApp().Clipboard().Content(), `/\~`)
	all := slices.DeleteFunc(m.commands(), func(c command.Command) bool {
		return !c.CanRun() || c.ID == menubar.QuitID || !slices.Contains(menus, c.Menu) || c.Menu == "Edit" && (pastesPath || !m.mayType())
	})
	if len(all) > 0 {
		c := oneOf(m, all...)
		m.note("choose %s", c.Title)
		m.menus.Refresh()
		m.itemOf(c).Action()
	}
}
