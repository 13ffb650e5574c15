package arenaview

import (
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"hebt/assets"
	"hebt/compile"
	"hebt/editor/paneltest"
	"hebt/model"
	"hebt/preview/arena"
	"hebt/preview/arena/demo"
	"hebt/serialize"
)

func demoOptions(t *testing.T) demo.Options {
	example, _ := assets.Example("guard")
	files, _ := fs.Glob(example, "*.yaml")
	var documents []model.Document
	for _, file := range files {
		text, _ := fs.ReadFile(example, file)
		documents = append(documents, serialize.Decode(file, text))
	}
	bundle, err := compile.Project(model.NewProject("", documents...))
	must(t, err)
	data, err := json.Marshal(bundle)
	must(t, err)
	return demo.Options{Bundle: data, Seed: 1}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type visitor struct {
	t      *testing.T
	game   *demo.Game
	screen *Screen
	keys   desktop.Keyable
}

func visit(t *testing.T, options demo.Options) *visitor {
	useTheme(t, theme.VariantDark)
	game, err := demo.Start(options)
	must(t, err)
	t.Cleanup(game.Close)
	v := &visitor{t: t, game: game, screen: NewScreen(game)}
	c := show(t, v.screen)
	v.play(1)
	v.keys = c.Focused().(desktop.Keyable)
	return v
}

func (v *visitor) play(frames int) *arena.Snapshot {
	for range frames {
		must(v.t, v.game.Frame())
	}
	v.screen.Update()
	return v.game.State().Snapshot
}

func (v *visitor) hold(key fyne.KeyName, frames int) *arena.Snapshot {
	event := &fyne.KeyEvent{Name: key}
	v.keys.KeyDown(event)
	v.keys.TypedKey(event)
	v.play(frames)
	v.keys.KeyUp(event)
	return v.play(1)
}

func (v *visitor) reads(words string) bool { return strings.Contains(paneltest.Words(v.screen), words) }

func TestTheDemoIsPlayedByKeyboard(t *testing.T) {
	v := visit(t, demoOptions(t))
	gate := v.play(0).Player.At
	if at := v.hold(fyne.KeyD, 10).Player.At; at.X <= gate.X || v.play(10).Player.At != at {
		t.Errorf("D took the player from %v to %v, and he must stop there", gate, at)
	}
	if v.hold(fyne.KeySpace, 0); !v.reads("Ammunition 5") {
		t.Error("a tap between two frames fired no shot")
	}
	if v.hold(fyne.Key1, 5); !v.reads("▲ COVER") {
		t.Errorf("the cowards have no hint: %s", paneltest.Words(v.screen))
	}
	if s := v.hold(fyne.KeyR, 5); s.Player.At != gate || len(s.Guards) != 4 || !v.reads("▲ COVER") {
		t.Errorf("after a restart, the player is at %v among %d guards, who must still be cowards", s.Player.At, len(s.Guards))
	}
	if v.hold(fyne.Key0, 5); v.reads("▲ COVER") {
		t.Error("0 left the hint tree on")
	}
}

func TestThePlayerMovesWhileTheEditorHoldsTheGuards(t *testing.T) {
	v := visit(t, demoOptions(t))
	editor, err := net.Dial("tcp", v.game.Address())
	must(t, err)
	defer func() { _ = editor.Close() }()
	go func() { _, _ = io.Copy(io.Discard, editor) }()
	_, err = io.WriteString(editor, `{"type":"hello","protocol":1}`+"\n"+`{"type":"pause","id":1}`+"\n")
	must(t, err)
	for deadline := time.Now().Add(time.Minute); !v.reads("held by the editor"); v.play(1) {
		if time.Now().After(deadline) {
			t.Fatal("the guards are never held")
		}
	}
	before := v.play(1)
	if after := v.hold(fyne.KeyUp, 10); after.Guards[0].At != before.Guards[0].At || after.Player.At == before.Player.At {
		t.Error("the guard must stand, and the player move")
	}
}

func TestGuardsComeAndGoAroundTheScriptedPlayer(t *testing.T) {
	options := demoOptions(t)
	options.Scripted = true
	v := visit(t, options)
	relieved := false
	for range 300 {
		for range 30 {
			must(t, v.game.Frame())
		}
		guards := v.game.State().Snapshot.Guards
		if len(guards) != 4 || !slices.ContainsFunc(guards, arena.Guard.Alive) {
			t.Fatalf("the guards are %+v", guards)
		}
		relieved = relieved || guards[3].Agent > 3
	}
	if !relieved {
		t.Error("no guard was relieved in five minutes")
	}
	_, port, _ := net.SplitHostPort(v.game.Address())
	options.Port, _ = strconv.Atoi(port)
	if _, err := demo.Start(options); err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("a second demo on the same port: %v", err)
	}
}
