package kit

import (
	"iter"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// RowList is a scrolling list of rows of any heights, with objects only for those in view. Unlike Fyne's
// List it has no selection and takes no focus: the rows handle the mouse themselves.
type RowList[Row fyne.CanvasObject] struct {
	// View is the object to put in a window.
	View   *fyne.Container
	Scroll *container.Scroll

	create  func() Row
	fill    func(index int, row Row)
	content *fyne.Container
	tops    []float32 // of each row, and then the bottom of the last
	shown   map[int]Row
	spare   []Row
}

// NewRowList returns an empty list. It calls fill to make an object show the row at an index.
func NewRowList[Row fyne.CanvasObject](create func() Row, fill func(index int, row Row)) *RowList[Row] {
	l := &RowList[Row]{create: create, fill: fill, tops: []float32{0}, shown: map[int]Row{}}
	l.content = container.New(Arrangement{
		Min:   func() fyne.Size { return fyne.NewSize(0, l.Height()) },
		Place: func(fyne.Size) {},
	})
	l.Scroll = container.NewVScroll(l.content)
	l.Scroll.OnScrolled = func(fyne.Position) { l.place() }
	l.View = container.New(Arrangement{Min: l.Scroll.MinSize, Place: func(size fyne.Size) {
		l.Scroll.Resize(size)
		l.ScrollTo(l.Scroll.Offset.Y)
	}}, l.Scroll)
	return l
}

// SetRows gives the list other rows, and keeps its scroll as far as it can.
func (l *RowList[Row]) SetRows(count int, height func(index int) float32) {
	l.tops = l.tops[:1]
	for i := range count {
		l.tops = append(l.tops, l.Height()+height(i))
	}
	l.ScrollTo(l.Scroll.Offset.Y)
	l.Refill()
}

// Refill brings the rows in view up to date.
func (l *RowList[Row]) Refill() {
	for i, row := range l.shown {
		l.fill(i, row)
	}
}

// Height returns that of all the rows together.
func (l *RowList[Row]) Height() float32 { return l.tops[len(l.tops)-1] }

// ScrollTo puts a height in the list at the top of the view, or as near as it can be.
func (l *RowList[Row]) ScrollTo(y float32) {
	view := l.Scroll.Size()
	l.Scroll.Offset.Y = max(min(y, l.Height()-view.Height), 0)
	l.content.Resize(fyne.NewSize(view.Width, max(view.Height, l.Height())))
	l.place()
	l.Scroll.Base.Refresh() // The scroll's own Refresh would draw every row afresh.
}

// Reveal scrolls no further than it must to show a row, if there is one at that index.
func (l *RowList[Row]) Reveal(index int) {
	if index < 0 || index >= len(l.tops)-1 {
		return
	}
	l.ScrollTo(min(max(l.Scroll.Offset.Y, l.tops[index+1]-l.Scroll.Size().Height), l.tops[index]))
}

// InView yields the rows that have an object, from the top.
func (l *RowList[Row]) InView() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, object := range l.content.Objects {
			if !yield(object.(Row)) {
				return
			}
		}
	}
}

func (l *RowList[Row]) place() {
	count, top := len(l.tops)-1, l.Scroll.Offset.Y
	first := sort.Search(count, func(i int) bool { return l.tops[i+1] > top })
	end := sort.Search(count, func(i int) bool { return l.tops[i] >= top+l.Scroll.Size().Height })
	for i, row := range l.shown {
		if i < first || i >= end {
			l.spare = append(l.spare, row)
			delete(l.shown, i)
		}
	}
	var objects []fyne.CanvasObject
	for i := first; i < end; i++ {
		row, filled := l.shown[i]
		if !filled {
			row = l.take()
			l.shown[i] = row
			l.fill(i, row)
		}
		Put(row, 0, l.tops[i], l.Scroll.Size().Width, l.tops[i+1]-l.tops[i])
		objects = append(objects, row)
	}
	l.content.Objects = objects
}

func (l *RowList[Row]) take() Row {
	last := len(l.spare) - 1
	if last < 0 {
		return l.create()
	}
	row := l.spare[last]
	l.spare = l.spare[:last]
	return row
}
