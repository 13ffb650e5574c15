package outline

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/workspace"
	"hebt/model"
)

const (
	rowHeight = 26
	indent    = 18
	iconSize  = 16
	gap       = 6
)

// row shows one line.
type row struct {
	widget.BaseWidget
	outline *Outline
	line    line
	hovered bool
	held    fyne.KeyModifier

	ground                        *kit.Ground
	chevron, icon, problem, state *kit.Glyph
	tag, title, detail, doing     *kit.Text
	content                       *fyne.Container
}

func newRow(o *Outline) *row {
	glyph := func() *kit.Glyph { return kit.NewGlyph("", look.ColourMuted) }
	r := &row{outline: o, ground: kit.NewGround(), chevron: glyph(), icon: glyph(), problem: glyph(), state: glyph(),
		tag: kit.NewText("", kit.Bold(), kit.Small(), kit.Whole()), title: kit.NewText("", kit.Whole()),
		detail: kit.NewText("", kit.Muted()), doing: kit.NewText("", kit.Small(), kit.Whole())}
	r.content = container.New(kit.Arrangement{Min: func() fyne.Size { return fyne.NewSize(0, rowHeight) }, Place: r.place},
		r.ground, r.chevron, r.tag, r.icon, r.title, r.detail, r.doing, r.state, r.problem)
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(r, r.content) }

// inset leaves room for the words however deep the node is.
func (r *row) inset() float32 { return gap + min(float32(r.line.depth)*indent, r.Size().Width/2) }

func (r *row) place(size fyne.Size) {
	r.ground.Resize(size)
	left, right := r.inset(), size.Width-gap
	put := func(o fyne.CanvasObject, x, width float32) {
		o.Move(fyne.NewPos(x, (size.Height-o.MinSize().Height)/2))
		o.Resize(fyne.NewSize(width, o.MinSize().Height))
	}
	for _, o := range [...]fyne.CanvasObject{r.problem, r.state, r.doing} {
		right -= o.MinSize().Width
		put(o, right, o.MinSize().Width)
		right -= gap
	}
	for _, o := range [...]fyne.CanvasObject{r.chevron, r.tag, r.icon, r.title} {
		width := max(min(o.MinSize().Width, right-left), 0)
		if put(o, left, width); width > 0 {
			left += width + gap
		}
	}
	put(r.detail, left+gap, max(right-left-gap, 0))
}

func (r *row) show(l line) {
	r.line = l
	ws, n := r.outline.ws, l.node
	catalog, inCondition := ws.Project().Catalog(), ws.View().Owner != ""
	caption, d := model.CaptionOf(catalog, n, inCondition), catalog.Lookup(n.Type, inCondition)
	var mark workspace.Mark
	if run := ws.Run(); run != nil {
		mark = run.Mark(ws.Tree().Name, n.ID)
	}
	r.ground.SetRow(r.outline.selected[n.ID], r.hovered)
	r.chevron.Set(chevron(n), look.ColourMuted)
	r.icon.Set(d.Icon(), look.Family(d.Family()))
	r.showTag(mark)
	r.title.SetText(caption.Title)
	if l.loose || l.disabled {
		r.title.SetColour(look.ColourMuted)
	} else {
		r.title.SetColour(look.ColourText)
	}
	r.detail.SetText(details(l, caption, mark, ws.Annotations(ws.View().File, n.ID)))
	r.showActivity(mark.Activity)
	r.showBadges()
	r.place(r.Size())
}

func chevron(n *model.Node) string {
	switch {
	case len(n.Children) == 0:
		return ""
	case n.Collapsed:
		return "chevron_right"
	}
	return "chevron_down"
}

func details(l line, caption model.Caption, mark workspace.Mark, notes []workspace.Annotation) string {
	var words []string
	add := func(text string, when bool) {
		if when && text != "" {
			words = append(words, text)
		}
	}
	for _, note := range notes {
		add(note.LinkLabel, true)
		add(note.Remark, true)
	}
	add("not connected", l.loose && l.parent == nil)
	add("disabled", l.node.Disabled)
	add(caption.Detail, true)
	add("sending", l.node.SendsHint() && mark.Hint == l.node.HintState())
	add("“"+l.node.Note+"”", l.node.Note != "")
	return strings.Join(words, " · ")
}

// showTag gives a selector's branch its order, hinted if a hint bears on it, and its name.
func (r *row) showTag(mark workspace.Mark) {
	text, colour, l := "", look.ColourMuted, r.line
	if l.parent.Selects(r.outline.ws.Project().Catalog()) {
		if text = fmt.Sprint(l.index + 1); mark.Rank > 0 {
			text = fmt.Sprint(mark.Rank)
		}
		if l.node.Branch != "" {
			if text, colour = text+"  "+l.node.Branch, look.ColourHint; mark.Hint != "" {
				text += " " + model.StateSign(mark.Hint)
			}
		}
	}
	r.tag.SetText(text)
	r.tag.SetColour(colour)
}

func (r *row) showActivity(a workspace.Activity) {
	shown := [...]struct {
		word   string // also the name of its icon
		colour fyne.ThemeColorName
	}{workspace.Idle: {"", look.ColourMuted}, workspace.Running: {"running", look.ColourRunning},
		workspace.Succeeded: {"success", look.ColourSuccess}, workspace.Failed: {"failure", look.ColourFailure},
		workspace.Halted: {"halted", look.ColourHalted}, workspace.Errored: {"error", look.ColourError}}[a]
	r.state.Set(shown.word, shown.colour)
	r.doing.SetText(shown.word)
	r.doing.SetColour(shown.colour)
}

func (r *row) problems() []model.Problem {
	return r.outline.ws.ProblemsAt(r.outline.ws.View().File, r.line.node.ID)
}

func (r *row) showBadges() {
	switch problems := r.problems(); {
	case model.HasErrors(problems):
		r.problem.Set("error", look.ColourError)
	case len(problems) > 0:
		r.problem.Set("warning", look.ColourWarning)
	default:
		r.problem.Set("", look.ColourMuted)
	}
}

func (r *row) MouseDown(e *desktop.MouseEvent) { r.held = e.Modifier }
func (*row) MouseUp(*desktop.MouseEvent)       {}
func (*row) MouseMoved(*desktop.MouseEvent)    {}

func (r *row) Tapped(e *fyne.PointEvent) {
	o, n := r.outline, r.line.node
	o.ws.WantCanvas()
	if x := e.Position.X - r.inset(); len(n.Children) > 0 && x > -gap && x < iconSize+gap {
		o.fold(n.ID)
	} else {
		o.tap(n.ID, r.held)
	}
}

func (r *row) TappedSecondary(e *fyne.PointEvent) {
	o := r.outline
	if o.ws.WantCanvas(); !o.selected[r.line.node.ID] {
		o.ws.Select(r.line.node.ID)
	}
	o.OnMenu(e.AbsolutePosition)
}

func (r *row) MouseIn(*desktop.MouseEvent) {
	r.hover(true)
	lines := []string{r.line.node.Note}
	for _, note := range r.outline.ws.Annotations(r.outline.ws.View().File, r.line.node.ID) {
		if note.Tooltip != "" {
			lines = append(lines, note.Tooltip)
		}
	}
	for _, p := range r.problems() {
		lines = append(lines, p.Message)
	}
	if text := strings.TrimSpace(strings.Join(lines, "\n")); text != "" {
		r.outline.layer.ShowTooltip(text, r)
	}
}

func (r *row) MouseOut() {
	r.hover(false)
	r.outline.layer.HideTooltip()
}

func (r *row) hover(over bool) {
	r.hovered = over
	r.ground.SetRow(r.outline.selected[r.line.node.ID], over)
}
