package kit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
)

type fieldRig struct {
	field   *kit.FormField
	layer   *kit.Layer
	canvas  fyne.Canvas
	commits []string
}

func newFieldRig(t *testing.T, completions ...string) *fieldRig {
	newApp(t)
	r := &fieldRig{layer: kit.NewLayer()}
	r.field = kit.NewFormField(r.layer, kit.ValueField)
	r.field.OnCommit = func(text string) { r.commits = append(r.commits, text) }
	r.field.Suggest = func(text string) (int, []string) {
		return 0, slices.DeleteFunc(slices.Clone(completions), func(c string) bool { return !strings.HasPrefix(c, text) })
	}
	r.canvas = show(t, container.NewVBox(r.field), r.layer)
	r.canvas.Focus(r.field)
	return r
}

func TestFieldCommitsEachChangeOnce(t *testing.T) {
	newApp(t)
	var commits []string
	field := kit.NewField(func(text string) { commits = append(commits, text) })
	c := show(t, field)
	c.Focus(field)
	test.Type(field, "a")
	press(field, fyne.KeyReturn, fyne.KeyReturn)
	test.Type(field, "b")
	field.Flush()
	test.Type(field, "c")
	c.Unfocus()
	field.Flush()
	field.SetValue("stored")
	field.Flush()
	want(t, commits, "a", "ab", "abc")
}

func TestTypingReplacesTheTextOfAFieldThatTabCameTo(t *testing.T) {
	newApp(t)
	first, second := kit.NewField(nil), kit.NewField(nil)
	second.SetValue("0.25")
	c := show(t, container.NewVBox(first, second))
	c.Focus(first)
	test.Type(first, "1")
	c.FocusNext()
	second.SetValue("0.255") // as a run does
	test.Type(second, "0.")
	second.FocusLost() // Another window comes to the front, and goes again.
	second.FocusGained()
	test.Type(second, "3")
	c.FocusPrevious()
	test.Type(first, "2")
	want(t, []string{first.Text, second.Text}, "2", "0.3")
}

func TestEscapeClosesTheListAndThenReverts(t *testing.T) {
	r := newFieldRig(t, "LowAmmo")
	r.field.SetValue("L")
	test.Type(r.field, "Low")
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
		"tab":    {func(r *fieldRig) { press(r.field, fyne.KeyDown, fyne.KeyTab) }, "LowAmmo"},
		"arrows": {func(r *fieldRig) { press(r.field, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn) }, "LowHealth"},
		"up":     {func(r *fieldRig) { press(r.field, fyne.KeyUp, fyne.KeyTab) }, "LowHealth"},
		"click":  {clickSecondCompletion, "LowHealth"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFieldRig(t, "Alive", "LowAmmo", "LowHealth")
			test.Type(r.field, "Lo")
			want(t, words(r.layer), "LowAmmo", "LowHealth")
			c.choose(r)
			want(t, words(r.layer))
			if r.canvas.Focused() != r.field {
				t.Error("the only field should keep the focus")
			}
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

func TestFunctionKeysPassOnFromEveryField(t *testing.T) {
	newApp(t)
	layer := kit.NewLayer()
	for _, field := range []fyne.Focusable{kit.NewField(nil), kit.NewFormField(layer, kit.ValueField), kit.NewFormField(layer, kit.ChoiceField),
		kit.NewFormField(layer, kit.PhraseField), kit.NewFormField(layer, kit.ProseField)} {
		var passed []string
		c := show(t, field.(fyne.CanvasObject))
		c.SetOnTypedKey(func(event *fyne.KeyEvent) { passed = append(passed, string(event.Name)) })
		press(field, fyne.KeyF5, fyne.KeyLeft)
		want(t, passed, "F5")
	}
}
