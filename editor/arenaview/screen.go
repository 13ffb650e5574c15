package arenaview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/kit"
	"hebt/editor/look"
	"hebt/engine"
	"hebt/preview/arena/demo"
	"hebt/prose"
)

// Screen is all that the demo's window shows.
type Screen struct {
	widget.BaseWidget
	game         *demo.Game
	pad          *pad
	trees        []string // by the digit that chooses each; the first is none
	buttons      []*kit.IconButton
	link, status *kit.Text
	refusal      error
	content      *fyne.Container
}

// NewScreen returns the screen of a game. Call Update for each frame.
func NewScreen(game *demo.Game) *Screen {
	s := &Screen{game: game, pad: newPad(game.SetInput), trees: []string{"", "coward", "kamikaze", "disguise"},
		link: kit.NewText("", kit.Aligned(fyne.TextAlignTrailing)), status: kit.NewText("")}
	s.pad.onKey = s.typed
	choices := kit.Line(6, kit.NewText("Hint tree", kit.Muted(), kit.Whole()))
	for digit, tree := range s.trees {
		if tree == "" {
			tree = "none"
		}
		button := kit.NewTextButton(nil, "", fmt.Sprint(digit, "  ", tree), "", func() { s.refusal = game.UseHintTree(s.trees[digit]) })
		s.buttons = append(s.buttons, button)
		choices.Add(button)
	}
	help := kit.NewText("Arrows or WASD move  ·  Space shoots  ·  E reloads  ·  R restarts  ·  0 to 3 choose the guards' hint tree", kit.Muted())
	top := kit.Padded(kit.Margin, 6, container.NewBorder(nil, nil, choices, nil, s.link))
	bottom := kit.Padded(kit.Margin, 8, kit.Column(6, container.NewBorder(nil, nil, nil, newLegend(), s.status), help))
	s.content = container.NewBorder(top, bottom, nil, nil, kit.Padded(kit.Margin, 0, s.pad))
	s.ExtendBaseWidget(s)
	s.Update()
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Screen) CreateRenderer() fyne.WidgetRenderer { return kit.Renderer(s, s.content) }

func (s *Screen) typed(event *fyne.KeyEvent) {
	if digit := slices.Index([]fyne.KeyName{fyne.Key0, fyne.Key1, fyne.Key2, fyne.Key3}, event.Name); digit >= 0 {
		s.buttons[digit].OnTapped()
	} else if event.Name == fyne.KeyR {
		s.refusal = s.game.Restart()
	}
}

// Update shows the game as it stands.
func (s *Screen) Update() {
	state := s.game.State()
	s.pad.Display(state.Snapshot, engine.None)
	if c := fyne.CurrentApp().Driver().CanvasForObject(s.pad); c != nil && c.Focused() == nil {
		c.Focus(s.pad)
	}
	for digit, tree := range s.trees {
		lacks := func(stack []string) bool {
			return tree == "" && len(stack) > 1 || tree != "" && !slices.Contains(stack, tree)
		}
		s.buttons[digit].SetActive(!slices.ContainsFunc(state.Stacks, lacks))
	}
	if state.Held {
		say(s.link, "● The guards are held by the editor", look.ColourRunning)
	} else {
		say(s.link, "● The editor can connect at "+s.game.Address(), look.ColourSuccess)
	}
	switch player := state.Snapshot.Player; {
	case s.refusal != nil:
		reason, _, _ := strings.Cut(s.refusal.Error(), "\n")
		say(s.status, prose.Capitalised(reason), look.ColourError)
	case !player.Alive():
		say(s.status, "You are dead, and start again at the gate in a moment.", look.ColourFailure)
	case player.Disguised:
		say(s.status, fmt.Sprintf("Health %d  ·  Ammunition %d  ·  Disguised until you attack", player.Health, player.Ammo), look.ColourText)
	default:
		say(s.status, fmt.Sprintf("Health %d  ·  Ammunition %d", player.Health, player.Ammo), look.ColourText)
	}
}

func say(text *kit.Text, words string, colour fyne.ThemeColorName) {
	if text.Text != words || text.Colour != colour {
		text.Text, text.Colour = words, colour
		text.Refresh()
	}
}
