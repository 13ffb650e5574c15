package kit

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
	"hebt/prose"
)

// Row is one line of a Rows list.
type Row struct {
	Key        string // names it for Targets
	Depth      int
	Fold       Fold
	Icon       string
	IconColour fyne.ThemeColorName
	Text       string
	Colour     fyne.ThemeColorName
	Detail     string // in muted words, at the right
	// DetailYields leaves the detail out where the text needs its room, and has the tooltip say both.
	DetailYields bool
	Badge        string // an icon at the right
	BadgeTint    fyne.ThemeColorName
	Action       string // the label of a button at the right
	ActionIcon   string // that button's icon, if not that of a fix; it may stand alone
	Tooltip      string
	Selected     bool

	OnTapped, OnFold, OnAction func()
	OnMenu                     func(absolute fyne.Position)
}

// Fold says whether a row has others beneath it, and whether they show.
type Fold uint8

// The states of a row's chevron. NoFold leaves no room for one.
const (
	NoFold Fold = iota
	Childless
	Folded
	Unfolded
)

// Rows is a list of one-line rows with icons, of any length. It leaves the keyboard where it is.
type Rows struct {
	widget.BaseWidget
	rows []Row
	list *RowList[*rowWidget]
}

const (
	rowHeight = 26
	rowIndent = 14
	rowIcon   = 16
	rowGap    = 6
)

// NewRows returns an empty list.
func NewRows(layer *Layer) *Rows {
	r := &Rows{}
	r.list = NewRowList(func() *rowWidget { return newRowWidget(layer) }, func(i int, w *rowWidget) { w.show(r.rows[i]) })
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *Rows) CreateRenderer() fyne.WidgetRenderer { return Renderer(r, r.list.View) }

// SetRows replaces the lines, and keeps the scroll position.
func (r *Rows) SetRows(rows []Row) {
	r.rows = rows
	r.list.SetRows(len(rows), func(int) float32 { return rowHeight })
}

// Rows returns the lines.
func (r *Rows) Rows() []Row { return r.rows }

// Reveal scrolls a line into view.
func (r *Rows) Reveal(index int) { r.list.Reveal(index) }

// Targets gives the absolute centre of each line in view by its Key, and of its button by "action:" and that.
func (r *Rows) Targets() map[string]fyne.Position {
	targets := map[string]fyne.Position{}
	for w := range r.list.InView() {
		for key, object := range map[string]fyne.CanvasObject{w.row.Key: w, "action:" + w.row.Key: w.action} {
			if centre, reachable := CentreWithin(object, r); reachable {
				targets[key] = centre
			}
		}
	}
	return targets
}

type rowWidget struct {
	widget.BaseWidget
	row                  Row
	layer                *Layer
	hovered              bool
	ground               *canvas.Rectangle
	chevron, icon, badge *rowImage
	text, detail         *Text
	action               *IconButton
	indent               *canvas.Rectangle
	line, left, right    *fyne.Container
}

func newRowWidget(layer *Layer) *rowWidget {
	w := &rowWidget{layer: layer, ground: &canvas.Rectangle{CornerRadius: 5}, indent: &canvas.Rectangle{},
		chevron: newRowImage(), icon: newRowImage(), badge: newRowImage(),
		text: NewText(""), detail: NewText("", Muted(), Small(), Whole())}
	w.action = NewTextButton(layer, "fix", "", "", func() { w.row.OnAction() })
	w.action.Colour = look.ColourAccent
	w.left = container.New(layout.NewCustomPaddedHBoxLayout(rowGap/2), w.indent, w.chevron, w.icon, &canvas.Rectangle{})
	w.right = container.New(layout.NewCustomPaddedHBoxLayout(rowGap), w.action, w.detail, w.badge, &canvas.Rectangle{})
	w.line = container.NewBorder(nil, nil, w.left, w.right, w.text)
	w.ExtendBaseWidget(w)
	return w
}

func (w *rowWidget) CreateRenderer() fyne.WidgetRenderer {
	return Renderer(w, Padded(rowGap, 0, container.NewStack(w.ground, w.line)))
}

func (w *rowWidget) show(row Row) {
	old := w.row
	w.row = row
	if old.looks() == row.looks() {
		return
	}
	w.indent.SetMinSize(fyne.NewSize(float32(row.Depth)*rowIndent, 0))
	w.chevron.show([...]string{Folded: "chevron_right", Unfolded: "chevron_down"}[row.Fold], look.ColourMuted, row.Fold != NoFold)
	w.icon.show(row.Icon, row.IconColour, row.Icon != "")
	w.badge.show(row.Badge, row.BadgeTint, row.Badge != "")
	w.text.Text, w.text.Colour, w.detail.Text = row.Text, row.Colour, row.Detail
	w.action.Icon = cmp.Or(row.ActionIcon, "fix")
	w.action.Text, w.action.Hidden = row.Action, row.Action+row.ActionIcon == ""
	if copy(w.right.Objects, []fyne.CanvasObject{w.action, w.detail, w.badge}); row.Action == "" {
		// An icon alone goes last, where it stays put as the words change.
		copy(w.right.Objects, []fyne.CanvasObject{w.detail, w.badge, w.action})
	}
	if w.action.Tooltip = ""; row.Action == "" {
		w.action.Tooltip = prose.Capitalised(row.ActionIcon)
	}
	w.Refresh()
}

type rowLooks struct {
	depth                              int
	fold                               Fold
	icon, text, detail, badge, action  string
	actionIcon                         string
	iconColour, textColour, badgeColor fyne.ThemeColorName
	selected                           bool
}

func (r Row) looks() rowLooks {
	return rowLooks{r.Depth, r.Fold, r.Icon, r.Text, r.Detail, r.Badge, r.Action, r.ActionIcon, r.IconColour, r.Colour, r.BadgeTint, r.Selected}
}

func (w *rowWidget) Refresh() {
	w.paintGround()
	w.fitDetail(w.Size().Width)
	w.BaseWidget.Refresh()
}

func (w *rowWidget) Resize(size fyne.Size) {
	w.fitDetail(size.Width)
	w.BaseWidget.Resize(size)
}

func (w *rowWidget) fitDetail(width float32) {
	w.detail.Hidden = false
	if w.row.DetailYields && width > 0 {
		room := width - 2*rowGap - 2*theme.Padding() - w.left.MinSize().Width - w.right.MinSize().Width
		w.detail.Hidden = w.text.measure(w.row.Text).Width > room
	}
}

func (w *rowWidget) tooltip() string {
	if !w.detail.Hidden {
		return w.row.Tooltip
	}
	return strings.TrimSpace(strings.TrimSuffix(w.row.Text+": "+w.row.Detail, ": ") + "\n" + w.row.Tooltip)
}

func (w *rowWidget) paintGround() {
	switch {
	case w.row.Selected:
		w.ground.FillColor = look.Current().Selection
	case w.hovered:
		w.ground.FillColor = theme.Color(theme.ColorNameHover)
	default:
		w.ground.FillColor = color.Transparent
	}
	w.ground.Refresh()
}

func (w *rowWidget) Tapped(event *fyne.PointEvent) {
	onChevron := event.Position.X < float32(w.row.Depth)*rowIndent+rowIcon+2*rowGap
	switch {
	case w.row.OnFold != nil && (onChevron || w.row.OnTapped == nil):
		w.row.OnFold()
	case w.row.OnTapped != nil:
		w.row.OnTapped()
	}
}

func (w *rowWidget) TappedSecondary(event *fyne.PointEvent) {
	if w.row.OnMenu != nil {
		w.row.OnMenu(event.AbsolutePosition)
	}
}

func (w *rowWidget) MouseIn(*desktop.MouseEvent) {
	w.hovered = true
	w.paintGround()
	if words := w.tooltip(); words != "" {
		w.layer.ShowTooltip(words, w)
	}
}

func (w *rowWidget) MouseMoved(*desktop.MouseEvent) {}

func (w *rowWidget) MouseOut() {
	w.hovered = false
	w.paintGround()
	w.layer.HideTooltip()
}

// rowImage is an icon that can keep its room while it shows nothing.
type rowImage struct{ widget.Icon }

func newRowImage() *rowImage {
	i := &rowImage{}
	i.ExtendBaseWidget(i)
	return i
}

func (i *rowImage) MinSize() fyne.Size { return fyne.NewSquareSize(rowIcon) }

func (i *rowImage) show(name string, colour fyne.ThemeColorName, hasRoom bool) {
	i.Hidden, i.Resource = !hasRoom, nil
	if name != "" {
		i.Resource = look.Icon(name, colour)
	}
}
