package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"hebt/assets"
	"hebt/model"
	"hebt/nodelib"
)

func newFonts(t *testing.T) *Fonts {
	t.Helper()
	fonts, err := NewFonts()
	if err != nil {
		t.Fatal(err)
	}
	return fonts
}

func pictureOf(t *testing.T, options Options, children ...*model.Node) *Picture {
	t.Helper()
	for i, child := range children {
		child.ID = model.ID(fmt.Sprint("n", i))
	}
	tree := &model.Tree{Path: "t.tree.yaml", Name: "t", Root: &model.Node{ID: "root", Type: "selector", Children: children}}
	return New(newFonts(t), model.NewProject("", tree), tree, options)
}

type document struct {
	Texts []string `xml:"text"`
	Signs []string `xml:"polygon>title"`
}

func parsed(t *testing.T, p *Picture) (d document) {
	t.Helper()
	if err := xml.Unmarshal(p.SVG(), &d); err != nil {
		t.Fatal(err)
	}
	return d
}

func decoded(t *testing.T, p *Picture) image.Image {
	t.Helper()
	data, err := p.PNG()
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func count(img image.Image, colour color.NRGBA) (pixels int) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if color.NRGBAModel.Convert(img.At(x, y)) == colour {
				pixels++
			}
		}
	}
	return pixels
}

func TestWordsStayText(t *testing.T) {
	for label, want := range map[string]string{
		`</text><script a="'">&amp;]]>%s`: `</text><script a="'">&amp;]]>%s`,
		"a\x00b\x1bc\uffffd\xffe":         "a?b?c?d\ufffde",
		"守衛 Страж":                        "守衛 Страж",
	} {
		got := parsed(t, pictureOf(t, Options{}, &model.Node{Type: "fail", Label: label, Branch: label})).Texts
		if !slices.Contains(got, want) || !slices.Contains(got, "1  "+want) {
			t.Errorf("%q is not both a title and a tag among %q", want, got)
		}
	}
}

func TestConditionsAreWrittenInFull(t *testing.T) {
	all := &model.Node{ID: "and", Type: "and"}
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprint("Condition", i))
		all.Children = append(all.Children, &model.Node{ID: model.ID(names[i]), Type: names[i]})
	}
	p, want := pictureOf(t, Options{}, &model.Node{Type: "check", Condition: all}), strings.Join(names, " and ")
	if got := parsed(t, p).Texts; !slices.Contains(got, want) || p.size.X < p.fonts.measure(want, 11, false) {
		t.Errorf("a picture %v wide says %q", p.size.X, got)
	}
}

func TestSignsNeedNoFont(t *testing.T) {
	hint := func(state string) *model.Node {
		n := &model.Node{Type: nodelib.SendHint}
		n.Set("name", nodelib.Text("COVER"))
		n.Set("state", nodelib.Text(state))
		return n
	}
	p := pictureOf(t, Options{}, hint(nodelib.Positive), hint(nodelib.Negative))
	if got := parsed(t, p).Signs; !slices.Equal(got, []string{"▲", "▼"}) {
		t.Errorf("the signs are %q", got)
	}
	if p.fonts.measure("Страж ▲▼ · …", 13, true); p.fonts.system != nil {
		t.Error("the system's fonts were scanned")
	}
}

func TestChineseAndJapaneseAreAnEmWide(t *testing.T) {
	if got := newFonts(t).measure("守衛你好", 10, false); got != 40 {
		t.Errorf("four letters at 10 points are %v wide", got)
	}
}

func TestThePNGIsTwiceTheScaleInTheChosenColours(t *testing.T) {
	problems := []model.Problem{{File: "t.tree.yaml", Node: "n0", Severity: model.Error}}
	for dark, colours := range map[bool]assets.Colours{false: assets.Light(), true: assets.Dark()} {
		p := pictureOf(t, Options{Dark: dark, Problems: problems}, &model.Node{Type: "fail", Branch: "COVER"})
		img := decoded(t, p)
		if want := image.Pt(int(2*p.size.X), int(2*p.size.Y)); img.Bounds().Size() != want {
			t.Errorf("it is %v, not %v", img.Bounds().Size(), want)
		}
		for name, colour := range map[string]color.NRGBA{"ground": colours.Canvas, "node": colours.Node, "text": colours.Text,
			"link": colours.Link, "tag": colours.HintFill, "icon": colours.Composite, "problem": colours.Error} {
			if count(img, colour) < 20 {
				t.Errorf("dark %v: no %s is drawn", dark, name)
			}
		}
	}
}

func TestTheSameTreeGivesTheSameBytes(t *testing.T) {
	files := func() []byte {
		p := pictureOf(t, Options{}, &model.Node{Type: "fail", Label: "守衛"}, &model.Node{Type: "wait", Branch: "B"})
		data, err := p.PNG()
		if err != nil {
			t.Fatal(err)
		}
		return append(data, p.SVG()...)
	}
	if first, second := files(), files(); !bytes.Equal(first, second) {
		t.Error("they differ")
	}
}

func TestAHugeTreeIsShrunk(t *testing.T) {
	children := make([]*model.Node, 2000)
	for i := range children {
		children[i] = &model.Node{Type: "fail"}
	}
	p := pictureOf(t, Options{}, children...)
	if size := decoded(t, p).Bounds().Size(); size.Y > longestSide || size.Y < longestSide-2 || p.Scale() >= 1 {
		t.Errorf("it is %v at a scale of %v", size, p.Scale())
	}
	if got := len(parsed(t, p).Texts); got < 2*len(children) {
		t.Errorf("the SVG has only %d texts", got)
	}
}

func TestATreeWithNoRootHasItsStart(t *testing.T) {
	tree := &model.Tree{Name: "empty"}
	if got := parsed(t, New(newFonts(t), model.NewProject("", tree), tree, Options{})).Texts; !slices.Equal(got, []string{"empty", "start"}) {
		t.Errorf("it says %q", got)
	}
}
