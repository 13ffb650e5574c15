package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"hebt/editor/kit"
)

func TestTypingAtTheWrapEdgeLosesNothing(t *testing.T) {
	const text = "he is a shy old man who naps à la mode"
	newApp(t)
	for width := float32(70); width < 90; width += 4 {
		field := kit.NewFormField(kit.NewLayer(), kit.ProseField)
		show(t, container.NewWithoutLayout(field)).Focus(field)
		grow := func(string) { field.Resize(fyne.NewSize(width, field.HeightFor(width, 20))) }
		field.OnChanged = grow
		grow("")
		for _, letter := range text {
			test.Type(field, string(letter)+"x")
			press(field, fyne.KeyBackspace)
		}
		want(t, []string{field.Text}, text)
		field.SetValue("")
		test.Type(field, text)
		want(t, []string{field.Text}, text)
	}
}
