package changes

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/editor/task"
	"hebt/editor/workspace"
	"hebt/prose"
)

// Panel lists the changes since the last commit, and marks them on the canvas, while it is switched on.
type Panel struct {
	widget.BaseWidget
	// OnSwitched is called when On has changed.
	OnSwitched func()

	ws      *workspace.Workspace
	tracker tracker
	status  *kit.Paragraph
	toggle  *kit.IconButton
	rows    *kit.Rows
}

// NewPanel makes the panel, switched off.
func NewPanel(ws *workspace.Workspace, layer *kit.Layer, tasks *task.Runner) *Panel {
	p := &Panel{ws: ws, OnSwitched: func() {}, status: kit.NewParagraph("", kit.Muted()), rows: kit.NewRows(layer)}
	p.tracker = tracker{ws: ws, tasks: tasks, onResult: p.show}
	p.toggle = kit.NewTextButton(layer, "", "", "", func() { p.SetOn(!p.On()) })
	p.toggle.Colour = look.ColourAccent
	p.ExtendBaseWidget(p)
	p.show()
	ws.Listen(workspace.ProjectChanged, func(e workspace.Event) {
		if e&workspace.ProjectOpened != 0 && p.On() {
			p.SetOn(false)
		}
		p.tracker.refresh()
	})
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	top := container.NewBorder(nil, nil, nil, container.NewVBox(p.toggle), kit.Padded(0, 4, p.status))
	return kit.Renderer(p, container.NewBorder(kit.Padded(kit.Margin, 2, top), nil, nil, nil, p.rows))
}

// On reports whether changes are being shown.
func (p *Panel) On() bool { return p.tracker.run != nil }

// SetOn starts or stops showing them. Stopping ends any reading that is under way.
func (p *Panel) SetOn(on bool) {
	p.tracker.setOn(on)
	p.OnSwitched()
}

func (p *Panel) show() {
	status, toggle := "Changes since the last commit are not being shown.", "Show changes"
	var rows []kit.Row
	var marked marks
	if run := p.tracker.run; run != nil {
		switch r := run.result; {
		case r.err != nil:
			status = kit.Sentence(r.err.Error())
		case r.report == nil:
			status = "Reading the last commit…"
		default:
			status, rows, marked = summary(r), p.list(r.report), r.report.marks
		}
		toggle = "Hide changes"
	}
	p.status.SetText(status)
	p.toggle.SetText(toggle)
	p.rows.SetRows(rows)
	p.Refresh()
	p.ws.SetOverlay("changes", marked.overlay(p.ws))
}

func summary(r result) string {
	since := fmt.Sprintf("since the last commit, “%s” (%.7s).", brief(r.commit.subject), r.commit.hash)
	switch {
	case len(r.report.entries) == 0:
		return "Nothing has changed " + since
	case r.report.count == 0:
		return "Nothing else has changed " + since
	}
	return prose.Counted(r.report.count, "change") + " " + since
}

func (p *Panel) list(r *report) []kit.Row {
	colours := map[workspace.Colour]fyne.ThemeColorName{workspace.ColourSuccess: look.ColourSuccess, workspace.ColourWarning: look.ColourWarning,
		workspace.ColourError: look.ColourError, workspace.ColourHint: look.ColourHint}
	rows := make([]kit.Row, len(r.entries))
	for i, e := range r.entries {
		rows[i] = kit.Row{Key: fmt.Sprint("change:", i), Icon: e.icon, IconColour: colours[e.colour], Text: e.words, Tooltip: e.words, Detail: e.place,
			OnTapped: func() { p.reveal(e) }}
	}
	return rows
}

func (p *Panel) reveal(e entry) {
	if p.ws.Own().Document(e.file) == nil {
		p.ws.Say(e.place + " is no longer in the project.")
		return
	}
	p.ws.Reveal(e.file, e.node)
	p.ws.WantCanvas()
}

// Targets says where the rows and the button are.
func (p *Panel) Targets() map[string]fyne.Position {
	targets := p.rows.Targets()
	if at, ok := kit.CentreWithin(p.toggle, p); ok {
		targets["changes:toggle"] = at
	}
	return targets
}
