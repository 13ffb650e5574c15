package model

import (
	"cmp"
	"strings"

	"hebt/nodelib"
)

// Words says an expectation as a sentence: witness never runs RangeAttack from 6 to 17.
func (e Expectation) Words() string {
	who := cmp.Or(e.Agent, "each agent")
	switch from, to := e.Span(); {
	case e.Runs != "":
		return who + " runs " + e.Runs + spanWords(from, to)
	case e.Never != "":
		return who + " never runs " + e.Never + spanWords(from, to)
	case e.Hint != "":
		return who + " has " + strings.TrimSpace(e.Hint+" "+e.Is) + spanWords(from, to)
	case e.Status == "":
		return "nothing is expected of " + who
	case to.Given():
		return who + " " + statusWords(e.Status) + spanWords(to, to)
	}
	return who + " " + statusWords(e.Status) + " at the end"
}

func statusWords(status string) string {
	words := map[string]string{"running": "is running", "success": "has succeeded", "failure": "has failed", "error": "has an error"}
	return cmp.Or(words[status], "has the status "+status)
}

func spanWords(from, to nodelib.Value) string {
	switch {
	case from.Given() && from == to:
		return " at tick " + from.Text
	case from.Given() && to.Given():
		return " from " + from.Text + " to " + to.Text
	case from.Given():
		return " from " + from.Text + " on"
	case to.Given():
		return " up to " + to.Text
	}
	return ""
}

// Words lists the changes in brief: not Alive, PATROL positive. It is empty for none.
func (c Changes) Words() string {
	var words []string
	switch {
	case c.Preset != "":
		words = append(words, "preset "+c.Preset)
	case len(c.Stack) > 0:
		words = append(words, strings.Join(c.Stack, " + "))
	case c.Stack != nil:
		words = append(words, "no trees")
	}
	for _, s := range c.Conditions {
		if holds, _ := s.Value.AsBool(); holds {
			words = append(words, s.Name)
		} else {
			words = append(words, "not "+s.Name)
		}
	}
	for _, s := range c.Hints {
		words = append(words, s.Name+" "+s.Value.Text)
	}
	for _, s := range c.Blackboard {
		words = append(words, s.Name+" = "+s.Value.Typed())
	}
	for _, a := range c.Actions {
		words = append(words, "stand-in for "+a.Call)
	}
	if len(c.Player) > 0 {
		words = append(words, "player: "+strings.Join(c.Player, ", then "))
	} else if c.Player != nil {
		words = append(words, "player: stop")
	}
	return strings.Join(words, ", ")
}
