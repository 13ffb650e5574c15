package look

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"

	"hebt/assets"
)

// contrast is the ratio of the Web Content Accessibility Guidelines.
func contrast(a, b color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	luminance := func(c color.NRGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEverythingCanBeRead(t *testing.T) {
	for variant, c := range map[string]Colours{"dark": assets.Dark(), "light": assets.Light()} {
		check := func(least float64, inks, grounds []color.NRGBA) {
			for _, ink := range inks {
				for _, ground := range grounds {
					if got := contrast(ink, ground); got < least {
						t.Errorf("%s: %x on %x has contrast %.1f, want %.1f", variant, ink, ground, got, least)
					}
				}
			}
		}
		surfaces := []color.NRGBA{c.Canvas, c.Panel, c.Raised, c.Node}
		check(4.5, []color.NRGBA{c.Text, c.Muted, c.Accent, c.Hint, c.Success, c.Failure, c.Halted, c.Warning, c.Error,
			c.Composite, c.Decorator, c.Condition, c.Action, c.Subtree, c.Data}, surfaces)
		check(4.5, []color.NRGBA{c.Text, c.Hint}, []color.NRGBA{c.HintFill, c.Selection})
		check(4.5, []color.NRGBA{c.OnHint}, []color.NRGBA{c.Hint})
		check(3, []color.NRGBA{c.Running}, surfaces)
		check(3, []color.NRGBA{c.Link}, []color.NRGBA{c.Canvas})
	}
}

func TestEveryColourHasItsName(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(theme.VariantLight))
	colours := reflect.ValueOf(assets.Light())
	for field, value := range colours.Fields() {
		name := fyne.ThemeColorName("hebt." + strings.ToLower(field.Name[:1]) + field.Name[1:])
		if want := value.Interface(); Colour(name) != want || theme.Color(name) != want {
			t.Errorf("%s is %v and %v, want %v", name, Colour(name), theme.Color(name), want)
		}
	}
}

func TestColoursAndIconsFollowTheTheme(t *testing.T) {
	app := test.NewTempApp(t)
	icon := Icon("hint", Family("hint"))
	for _, step := range []struct {
		theme fyne.Theme
		want  Colours
	}{{test.Theme(), assets.Dark()}, {NewTheme(theme.VariantLight), assets.Light()}, {NewTheme(theme.VariantDark), assets.Dark()}} {
		app.Settings().SetTheme(step.theme)
		hex := fmt.Sprintf("#%02x%02x%02x", step.want.Hint.R, step.want.Hint.G, step.want.Hint.B)
		if Current() != step.want || !bytes.Contains(icon.Content(), []byte(hex)) || !strings.Contains(icon.Name(), hex) {
			t.Errorf("%s should be %s", icon.Name(), hex)
		}
	}
}

func TestFamiliesDiffer(t *testing.T) {
	seen := map[color.NRGBA]string{}
	for _, family := range []string{"composite", "decorator", "condition", "action", "subtree", "hint", "data", "unknown"} {
		colour := Colour(Family(family))
		if other, taken := seen[colour]; taken {
			t.Errorf("%s looks like %s", family, other)
		}
		seen[colour] = family
	}
}

func parseFont(t *testing.T, resource fyne.Resource) *font.Face {
	t.Helper()
	face, err := font.ParseTTF(bytes.NewReader(resource.Content()))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

func TestSymbolsNeedNoSystemFont(t *testing.T) {
	for _, style := range []fyne.TextStyle{{}, {Bold: true}, {Italic: true}} {
		ours, fynes := parseFont(t, NewTheme(theme.VariantDark).Font(style)), parseFont(t, theme.DefaultTheme().Font(style))
		for _, char := range "▲▼−…·←→▸▾✓○●∕" {
			face := ours
			if _, ok := face.NominalGlyph(char); !ok {
				face = fynes
			}
			id, ok := face.NominalGlyph(char)
			if outline, _ := face.GlyphData(id).(font.GlyphOutline); !ok || len(outline.Segments) == 0 {
				t.Errorf("%c cannot be drawn in %+v", char, style)
			}
		}
		got, _ := ours.FontHExtents()
		if want, _ := fynes.FontHExtents(); got != want {
			t.Errorf("lines would change height: %+v, want %+v", got, want)
		}
	}
}
