package assets_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"hebt/assets"
)

const iconNames = `sequence selector random_selector reactive_sequence reactive_selector parallel
	loop until_success forever while if timed_loop timeout cooldown throttle once uninterruptible
	invert ignore_failure force_failure check assert wait_until wait succeed fail set add broadcast
	subtree send_hint hold_hint clear_hints and or not hint chance flag compare
	action condition composite decorator unknown tree hint_tree scenario library settings folder home
	file new open save undo redo export play pause step step_back restart stop plus minus close
	search fit tidy trash edit copy up down triangle_up triangle_down chevron_right chevron_down
	chevron_left error warning success failure halted running note modified agent key breakpoint
	panel_left panel_right panel_bottom more fix linked unlinked checked unchecked`

type iconFile struct {
	Path struct {
		Fill string `xml:"fill,attr"`
		Data string `xml:"d,attr"`
	} `xml:"path"`
}

func TestEveryIconIsOnePathInTheColourAskedFor(t *testing.T) {
	for name := range strings.FieldsSeq(iconNames) {
		var icon iconFile
		if err := xml.Unmarshal(assets.Icon(name, "#123456"), &icon); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if !assets.HasIcon(name) || icon.Path.Fill != "#123456" || strings.Contains(icon.Path.Data, "NaN") {
			t.Errorf("%s is missing or malformed: %+v", name, icon)
		}
	}
}

func TestAnIconThatDoesNotExistIsTheUnknownOne(t *testing.T) {
	if assets.HasIcon("teapot") || !bytes.Equal(assets.Icon("teapot", "#fff"), assets.Icon("unknown", "#fff")) {
		t.Error("teapot should fall back to the unknown icon")
	}
}

func TestAColourCannotAddMarkup(t *testing.T) {
	const colour = `"/><x y="`
	var icon iconFile
	if err := xml.Unmarshal(assets.Icon("play", colour), &icon); err != nil || icon.Path.Fill != colour {
		t.Errorf("fill = %q, %v", icon.Path.Fill, err)
	}
}

func TestExamples(t *testing.T) {
	files, ok := assets.Example("guard")
	if !ok || !slices.Contains(assets.ExampleNames(), "guard") {
		t.Fatal("no guard example")
	}
	if _, err := fs.Stat(files, "guard.tree.yaml"); err != nil {
		t.Error(err)
	}
	for _, name := range []string{"", ".", "..", "nobody", "guard/guard.tree.yaml"} {
		if _, ok := assets.Example(name); ok {
			t.Errorf("%q is no example", name)
		}
	}
}

func TestAppIcon(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(assets.AppIcon()))
	if err != nil || config.Width != 256 || config.Height != 256 {
		t.Errorf("got %d×%d, %v", config.Width, config.Height, err)
	}
}
