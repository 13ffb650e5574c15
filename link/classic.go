package link

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hebt/engine"
	"hebt/link/wire"
)

// webRequest is how a browser begins. A web page could otherwise post messages to a game on its reader's machine.
var webRequest = regexp.MustCompile(`^[A-Z]+ \S+ HTTP/\d`)

// converseInText answers the messages of the original HeBT editor. Such a client sends no pings, and
// may be silent for ever, as it can hold nothing.
func (s *Server) converseInText(c *connection) {
	c.speakPlainly()
	c.silence = 0
	for debugging, ok := false, true; ok; {
		var line string
		if line, ok = c.readText(); !ok {
			return
		}
		command, agent := line, ""
		if at := strings.IndexAny(line, " \t"); at >= 0 {
			command, agent = line[:at], strings.TrimSpace(line[at:])
		}
		switch {
		case command == "DEBUG_TREE" || command == "STOP_DEBUGGING":
			debugging = command == "DEBUG_TREE"
		case debugging && command == "REQUEST_TREE_STATE":
			ok = c.await(func() { debugging = s.tellTreeState(c, agent) })
		case debugging:
		case command == "CLEAR_BEHAVIOURS":
			ok = c.await(func() { s.doClassic(c, agent, s.clearBehaviours) })
		case command == "SET_TREE":
			var calls string
			if calls, ok = c.readCalls(); ok {
				ok = c.await(func() { s.doClassic(c, agent, func(a *engine.Agent) error { return s.setTree(a, calls) }) })
			}
		}
	}
}

// readText returns the next line, unless it is garbage.
func (c *connection) readText() (string, bool) {
	line, ok := c.readLine(wire.MaxRequestLine)
	text := strings.TrimSpace(strings.TrimPrefix(string(line), "\uFEFF"))
	isControl := func(r rune) bool { return r != '\t' && r < unicode.MaxASCII && unicode.IsControl(r) }
	return text, ok && utf8.ValidString(text) && !strings.ContainsFunc(text, isControl) && !webRequest.MatchString(text)
}

// readCalls returns the lines up to END_TREE.
func (c *connection) readCalls() (string, bool) {
	var calls strings.Builder
	for calls.Len() <= wire.MaxRequestLine {
		line, ok := c.readText()
		if !ok || line == "END_TREE" {
			return calls.String(), ok
		}
		calls.WriteString(line + "\n")
	}
	c.sendLine(fmt.Sprintf("ERROR the tree is too long; the game reads up to %d bytes", wire.MaxRequestLine))
	return "", false
}

func (s *Server) doClassic(c *connection, agent string, do func(*engine.Agent) error) {
	err := fmt.Errorf("the game has no agent %.80q; give its number or its name", agent)
	if a := s.classicAgent(agent); a != nil {
		err = do(a)
	}
	if err != nil {
		c.sendLine(fmt.Sprintf("ERROR %.2000s", strings.Join(strings.Fields(err.Error()), " ")))
	}
}

// classicAgent returns the agent with that number, or else the first of that name, or nil.
func (s *Server) classicAgent(id string) *engine.Agent {
	agents := s.world.Agents()
	i := slices.IndexFunc(agents, func(a *engine.Agent) bool { return strconv.Itoa(a.ID()) == id })
	if i < 0 {
		i = slices.IndexFunc(agents, func(a *engine.Agent) bool { return a.Name() == id })
	}
	if i < 0 {
		return nil
	}
	return agents[i]
}

// tellTreeState describes an agent's base tree, and reports whether that runs.
func (s *Server) tellTreeState(c *connection, agent string) bool {
	a := s.classicAgent(agent)
	if a == nil || a.Status() != engine.Running || a.Stack()[0] == emptyName(a) || a.Levels()[0].Status != engine.Running {
		c.sendLine("TREE_STATE_STOPPED")
		return false
	}
	base := a.Levels()[0]
	table := s.world.Program().Table(base.Tree)
	states := map[engine.HintState]int{engine.Positive: 0, engine.Neutral: 1, engine.Negative: 2}
	var lines []string
	for _, name := range table.Hints {
		lines = append(lines, fmt.Sprint("HINT_STATE ", classicHintID(name), states[base.Hint(name)]))
	}
	index := 0
	for i, n := range table.Nodes {
		// A script has a subtree's nodes in its place, and a condition is part of its node.
		if n.Type == "subtree" || n.Role == engine.RoleTest || n.Role == engine.RoleCondition {
			continue
		}
		started := 0
		if base.IsRunning(int32(i)) {
			started = 1
		}
		lines = append(lines, fmt.Sprint(index, started))
		index++
	}
	c.sendLine(strings.Join(append(lines, "TREE_STATE_END"), "\n"))
	return true
}

func classicHintID(name string) (id int) {
	for _, c := range []byte(name) {
		id = (id + 1000*int(c)) / 2
	}
	return id
}
