package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hebt/editor/kit"
	"hebt/model"
)

// Sheet is all that a form shows of one state of the workspace. It is plain data, made afresh after every
// change, and the widgets are brought into line with it.
type Sheet struct {
	// Subject is any comparable value that says what is being edited. While it stays the same, so do the
	// controls, with their focus and typing.
	Subject    any
	Icon       string
	Colour     fyne.ThemeColorName
	Title, Doc string
	Problems   []model.Problem // those that belong to no property
	Properties []Property
	// OpenManual, if set, puts a button beside the title.
	OpenManual func()
}

// Property is one value with its control or, with no Commit, a heading.
type Property struct {
	Key, Label string
	Mode       kit.FieldMode
	// Text is the value as it is typed. A switch shows true or false, and a field takes its place for any other.
	Text, Placeholder, Help string
	IsSwitch                bool
	Colour                  fyne.ThemeColorName
	Problems                []model.Problem

	// Commit stores what was typed, in the subject for which the property was made.
	Commit  func(text string)
	Suggest func(before string) (start int, options []string)
	// Closed is for a value that can only be one of the suggestions. Other text is refused, and never committed.
	Closed bool

	// Quoted, with no Commit, makes Help a text that is there to be read, in Colour, under a plain label.
	Quoted   bool
	ReadOnly bool
	// Unfiled is no part of any file, so it can be changed where the project cannot.
	Unfiled bool
	Wide    bool // the control takes the whole width
	// Misfit says why a value does not fit, where the checks do not.
	Misfit   error
	Bindable bool // it may be a $name
	// Removal names what clearing the value does, if that deserves a button; RemovalIcon is its icon.
	Removal, RemovalIcon string
	// Actions are buttons at the right of the label.
	Actions []Action
	// Discard is set while Text is a draft that could not be stored. Esc calls it.
	Discard func()
}

// Action is a button that the keyboard can reach.
type Action struct {
	Key, Icon, Label, Tooltip string
	Do                        func()
}

// Explain puts each problem beside the property that has its Key or the longest start of it, or else at the top.
func (s *Sheet) Explain(problems []model.Problem) {
	for _, problem := range problems {
		if i := s.nearest(problem.Key); i >= 0 {
			s.Properties[i].Problems = append(s.Properties[i].Problems, problem)
		} else {
			s.Problems = append(s.Problems, problem)
		}
	}
	for i := range s.Properties {
		if p := &s.Properties[i]; p.Misfit != nil && len(p.Problems) == 0 {
			p.Problems = []model.Problem{{Severity: model.Warning, Message: p.Label + " " + p.Misfit.Error()}}
		}
	}
}

// nearest returns the property of a dotted key, or else of the nearest that holds it, or -1.
func (s *Sheet) nearest(key string) int {
	for {
		i, dot := slices.IndexFunc(s.Properties, Keyed(key)), strings.LastIndexByte(key, '.')
		if i >= 0 || dot < 0 {
			return i
		}
		key = key[:dot]
	}
}

// Whole makes a Suggest that replaces all that was typed.
func Whole(complete func(typed string) []string) func(string) (int, []string) {
	return func(typed string) (int, []string) { return 0, complete(typed) }
}

// Among makes a Suggest that offers the names which fit what was typed.
func Among(names []string) func(string) (int, []string) {
	return Whole(func(typed string) []string { return model.Matching(names, typed) })
}
