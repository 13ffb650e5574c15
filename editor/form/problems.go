package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/model"
	"hebt/prose"
)

// mostProblems bounds the list, since the Problems panel has them all.
const mostProblems = 8

// problemList shows problems one under another, each with its Fix button.
type problemList struct {
	form   *Form
	box    *fyne.Container
	holder fyne.CanvasObject
	cards  []*problemCard
}

type problemCard struct {
	problem model.Problem
	ground  *kit.Ground
	icon    *kit.Glyph
	words   *kit.Paragraph
	fix     *button
}

// newProblemList makes a list that is scrolled into view with holder or, if that is nil, by itself.
func newProblemList(f *Form, holder fyne.CanvasObject) *problemList {
	l := &problemList{form: f, box: container.NewWithoutLayout(), holder: holder}
	if holder == nil {
		l.holder = l.box
	}
	return l
}

func (l *problemList) show(problems []model.Problem) {
	problems = problems[:min(len(problems), mostProblems)]
	l.cards, l.box.Objects = l.cards[:min(len(l.cards), len(problems))], nil
	for i, problem := range problems {
		if i == len(l.cards) {
			l.cards = append(l.cards, l.newCard())
		}
		c := l.cards[i]
		icon, colour := "error", look.ColourError
		if problem.Severity == model.Warning {
			icon, colour = "warning", look.ColourWarning
		}
		c.problem = problem
		c.ground.Set(colour, 0x1c)
		c.icon.Set(icon, colour)
		c.words.SetText(prose.Capitalised(problem.Message))
		l.box.Objects = append(l.box.Objects, c.ground, c.icon, c.words)
		if problem.Fix != nil {
			l.box.Objects = append(l.box.Objects, c.fix)
		}
	}
}

func (l *problemList) newCard() *problemCard {
	c := &problemCard{ground: kit.NewGround(), icon: kit.NewGlyph("error", look.ColourError), words: kit.NewParagraph("", kit.Small())}
	c.fix = newButton(l.form, l.holder, "fix", "", func() {
		if fix := c.problem.Fix; fix != nil {
			l.form.ws.Edit(fix.Label, fix.Apply)
		}
	})
	return c
}

// arrange lays the list out at a place, with a gap above each problem, and returns the height that it takes.
func (l *problemList) arrange(x, top, width float32) float32 {
	const gap, pad, icon, fixHeight = 4, 5, 14, 22
	var y float32
	for _, c := range l.cards {
		y += gap
		left := float32(2*pad + icon)
		kit.Put(c.icon, pad, y+pad+1, icon, icon)
		height := 2*pad + kit.PutParagraph(c.words, left, y+pad, width-left-pad)
		if c.problem.Fix != nil {
			c.fix.SetText(shortened(c.problem.Fix.Label, width-left-2*icon-2*pad))
			kit.Put(c.fix, left-8, y+height-pad+1, c.fix.MinSize().Width, fixHeight)
			height += fixHeight
		}
		kit.Put(c.ground, 0, y, width, height)
		y += height
	}
	kit.Put(l.box, x, top, width, y)
	return y
}

func (l *problemList) buttons() []control {
	var buttons []control
	for _, c := range l.cards {
		if c.problem.Fix != nil {
			buttons = append(buttons, c.fix)
		}
	}
	return buttons
}

func shortened(text string, width float32) string {
	const longest = 80
	letters := []rune(text)
	for n := min(len(letters), longest); n > 0 && fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width > width; n-- {
		text = string(letters[:n-1]) + "…"
	}
	return text
}
