package kit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
)

type fieldRig struct {
	field   *kit.Field
	layer   *kit.Layer
	canvas  fyne.Canvas
	commits []string
}

func newFieldRig(t *testing.T, completions ...string) *fieldRig {
	newApp(t)
	r := &fieldRig{layer: kit.NewLayer()}
	r.field = kit.NewField(r.layer, func(text string) { r.commits = append(r.commits, text) })
	r.field.Complete = func(text string) []string {
		return slices.DeleteFunc(slices.Clone(completions), func(c string) bool { return !strings.HasPrefix(c, text) })
	}
	r.canvas = show(t, container.NewVBox(r.field), r.layer)
	r.canvas.Focus(r.field)
	return r
}

func TestFieldCommitsEachChangeOnce(t *testing.T) {
	r := newFieldRig(t)
	test.Type(r.field, "a")
	press(r.field, fyne.KeyReturn, fyne.KeyReturn)
	test.Type(r.field, "b")
	r.field.Flush()
	test.Type(r.field, "c")
	r.canvas.Unfocus()
	r.field.Flush()
	r.field.SetValue("stored")
	r.field.Flush()
	want(t, r.commits, "a", "ab", "abc")
}

func TestEscapeClosesTheListAndThenReverts(t *testing.T) {
	r := newFieldRig(t, "LowAmmo")
	r.field.SetValue("L")
	press(r.field, fyne.KeyEnd)
	test.Type(r.field, "ow")
	press(r.field, fyne.KeyEscape)
	want(t, append(words(r.layer), r.field.Text), "Low")
	press(r.field, fyne.KeyEscape)
	r.canvas.Unfocus()
	want(t, append(r.commits, r.field.Text), "L")
}

// clickSecondCompletion taps the list itself: the test driver's tap would move the focus, which
// the real driver does not.
func clickSecondCompletion(r *fieldRig) {
	visible[fyne.Tappable](r.layer)[0].Tapped(&fyne.PointEvent{Position: fyne.NewPos(20, 40)})
}

func TestCompletionsAreChosenByKeyOrClick(t *testing.T) {
	for name, c := range map[string]struct {
		choose func(*fieldRig)
		text   string
	}{
		"tab":    {func(r *fieldRig) { press(r.field, fyne.KeyTab) }, "LowAmmo!"},
		"arrows": {func(r *fieldRig) { press(r.field, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn) }, "LowHealth!"},
		"up":     {func(r *fieldRig) { press(r.field, fyne.KeyUp, fyne.KeyTab) }, "LowHealth!"},
		"click":  {clickSecondCompletion, "LowHealth!"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFieldRig(t, "Alive", "LowAmmo", "LowHealth")
			test.Type(r.field, "Lo")
			want(t, words(r.layer), "LowAmmo", "LowHealth")
			c.choose(r)
			want(t, words(r.layer))
			if r.canvas.Focused() != r.field || r.field.AcceptsTab() {
				t.Error("the field should keep the focus, and let Tab go")
			}
			test.Type(r.field, "!")
			press(r.field, fyne.KeyReturn)
			want(t, r.commits, c.text)
		})
	}
}

func TestEnterKeepsWhatWasTypedUnlessACompletionIsMarked(t *testing.T) {
	r := newFieldRig(t, "COVER_ME")
	test.Type(r.field, "COVER")
	test.MoveMouse(r.canvas, fyne.NewPos(20, 45))
	press(r.field, fyne.KeyReturn)
	want(t, r.commits, "COVER")
	want(t, words(r.layer))
}

func TestALongListScrolls(t *testing.T) {
	var many []string
	for i := range 30 {
		many = append(many, fmt.Sprint("n", i))
	}
	r := newFieldRig(t, many...)
	press(r.field, fyne.KeyDown, fyne.KeyUp)
	want(t, words(r.layer), many[22:]...)
	test.Scroll(r.canvas, fyne.NewPos(20, 60), 0, 10)
	click(t, r.canvas, "n21")
	want(t, []string{r.field.Text}, "n21")
}

func TestMultiLineFieldCommitsOnControlEnter(t *testing.T) {
	newApp(t)
	var commits []string
	field := kit.NewMultiLineField(func(text string) { commits = append(commits, text) })
	show(t, field).Focus(field)
	test.Type(field, "a")
	press(field, fyne.KeyReturn)
	test.Type(field, "b")
	field.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyReturn, Modifier: fyne.KeyModifierControl})
	want(t, commits, "a\nb")
}
