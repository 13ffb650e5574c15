package game

import (
	"fmt"
	"net"
	"strings"

	"hebt/editor/kit"
	"hebt/editor/modal"
	"hebt/link/wire"
	"hebt/preview/live"
)

const wideDialog = 520

func (c *Connection) closeQuestion() {
	if c.question != nil {
		c.question.Close()
		c.question = nil
	}
}

func (c *Connection) tell(title, message string) { modal.Tell(c.Window.Canvas(), title, message) }

// askWhere asks for an address and a token, below any reason for asking.
func (c *Connection) askWhere(reason string) {
	address, token := modal.NewEntry(c.Prefs.GameAddress), modal.NewEntry(c.token)
	address.PlaceHolder, token.PlaceHolder, token.Password = fmt.Sprint("127.0.0.1:", wire.Port), "None", true
	focus := address
	if reason != "" {
		focus = token
	}
	help := kit.NewParagraph("A game on another machine, a console or a phone has a token: ask its programmer. "+
		"The editor remembers the address, and keeps the token until you quit.", kit.Muted(), kit.Small())
	modal.Show(c.Window.Canvas(), modal.Dialog{Title: "Connect to a game", Message: reason, Focus: focus,
		Content: modal.Form([]modal.Row{{Label: "Address: a host, a port, or host:port", Control: address}, {Label: "Token", Control: token}}, help),
		Buttons: []modal.Button{modal.Cancel(), {Label: "Connect", Do: func() {
			c.Prefs.GameAddress, c.token = strings.TrimSpace(address.Text), strings.TrimSpace(token.Text)
			c.keepPrefs()
			c.connect()
		}}}})
	focus.SelectAll()
}

func (c *Connection) explainRefusal() {
	refused := c.game
	c.disconnect()
	c.Tasks.WhenFree(func() {
		if refused.NeedsToken {
			c.askWhere(kit.Sentence(refused.Trouble))
		} else {
			c.tell("The editor could not connect", kit.Sentence(refused.Trouble))
		}
	})
}

func (c *Connection) askAboutNoGame() {
	c.asked = true
	session := c.session
	c.Tasks.WhenFree(func() {
		if c.session != session || c.game.Phase != live.Connecting {
			return
		}
		d := modal.Dialog{Title: "Waiting for a game", Message: kit.Sentence(c.game.Trouble), Width: wideDialog, OnCancel: c.disconnect,
			Buttons: []modal.Button{modal.Cancel(), {Label: "Keep waiting", Do: c.ShowPanel}}}
		if _, here := c.localPort(); here && c.stopDemo == nil {
			d.Message += "\n\nThe editor can wait for your game, or start the demo: a small stealth game that runs the guard example."
			d.Buttons = append(d.Buttons, modal.Button{Label: "Start the demo", Do: c.startDemo})
		}
		c.question = modal.Show(c.Window.Canvas(), d)
	})
}

// localPort returns the port that the session is waiting at, if that is where a demo would listen.
func (c *Connection) localPort() (port int, here bool) {
	host, service, err := net.SplitHostPort(c.address())
	if err != nil || host != "127.0.0.1" && host != "localhost" {
		return 0, false
	}
	_, err = fmt.Sscan(service, &port)
	return port, err == nil
}
