package game

import (
	"hebt/editor/kit"
	"hebt/preview/live"
)

// banner says that the open tree is not the same here and in the game. It stands under the documents,
// so that no node moves as it comes and goes.
type banner struct {
	*Connection
	strip                  *kit.Banner
	send, edit, view, save *kit.IconButton
}

const saveTreeTitle = "Save the game's as a file"

func newBanner(c *Connection) *banner {
	b := &banner{Connection: c}
	button := func(text, tooltip string, do func()) *kit.IconButton {
		return kit.NewTextButton(c.Layer, "", text, tooltip, do)
	}
	b.send = button("Send mine", "Run your version in the game", c.run)
	b.edit = button("Edit mine", "Show your file, and leave the game as it is", func() { c.ShowMine(c.ws.View().File) })
	b.view = button("Show the game's", "See what the game really runs", c.showGames)
	b.save = button(saveTreeTitle, "Keep what the game runs in a project", c.saveGames)
	b.strip = kit.NewBanner("", b.edit, b.view, b.send, b.save)
	return b
}

func (b *banner) show() {
	file := b.ws.View().File
	games, hasFile := b.ws.IsGames(file), b.ws.Own().Document(file) != nil
	title, words := "The game's", ""
	switch {
	case games && b.ws.Own().Dir == "":
		words = "Read-only: no project is open."
	case games && !hasFile:
		words = "Read-only: it has no file here."
	case games:
		words = "Read-only: your file differs."
	case b.openMatch() != live.Differs:
	case b.Debugger.IsDebugging():
		title, words = "Yours", "The game runs another version, so this one shows no marks."
	default:
		title, words = "Yours", "The game runs another version."
	}
	canSave := games && (b.ws.Tree() != nil || b.ws.Own().Dir == "")
	if words == b.strip.Words.Text && b.send.Disabled() != b.connected() && canSave == b.save.Visible() {
		return
	}
	b.strip.Title.SetText(title)
	b.strip.Words.SetText(words)
	b.send.SetEnabled(b.connected())
	if b.ws.Own().Dir == "" {
		b.save.SetText(saveAllTitle)
	} else {
		b.save.SetText(saveTreeTitle)
	}
	for button, visible := range map[*kit.IconButton]bool{b.send: hasFile, b.edit: games && hasFile, b.view: !games, b.save: canSave} {
		kit.ShowIf(button, visible)
	}
	kit.ShowIf(b.strip.Content, words != "")
	b.strip.Content.Refresh()
	b.OnBanner()
}
