package model

import (
	"strings"
	"testing"

	"hebt/nodelib"
)

func completionProject() (p *Project, base, over *Tree) {
	with := func(name, text string) []nodelib.Setting {
		return []nodelib.Setting{{Name: name, Value: nodelib.Text(text)}}
	}
	base = &Tree{Path: "base", Name: "base", Params: []nodelib.Param{{Name: "speed"}}, Root: &Node{Type: nodelib.Selector, Children: []*Node{
		{Type: "set", Branch: "COVER", With: with("key", "ALARM")},
		{Type: "wait", Branch: "RUN AWAY", With: with("seconds", "$pause")},
		{Type: "wait", With: with("seconds", "$speed")},
	}}}
	over = &Tree{Path: "over", Name: "over", Over: []string{"base"}, Root: &Node{Type: nodelib.HoldHint, With: with("name", "NAP")}}
	scenario := &Scenario{Path: "scenario", Timeline: []Moment{{Changes: Changes{Blackboard: with("mood", "calm")}}}}
	return NewProject("", wordsLibrary(), base, over, scenario, &Tree{Path: "sub", Name: "sub"}), base, over
}

func TestCompleteValue(t *testing.T) {
	p, base, over := completionProject()
	for _, c := range []struct {
		tree                         *Tree
		nodeType, param, typed, want string
	}{
		{over, nodelib.HoldHint, "name", "", "COVER|RUN AWAY"},
		{over, nodelib.HoldHint, "to", "", "base"},
		{base, nodelib.Hint, "name", "a", "RUN AWAY|NAP"},
		{base, nodelib.Subtree, "tree", "", "sub"},
		{base, "set", "key", "", "ammo|ALARM|mood|pause"},
		{base, "set", "key", "m", "mood|ammo|ALARM"},
		{base, "wait", "seconds", "$", "$speed|$ammo|$ALARM|$mood|$pause"},
		{base, "wait", "seconds", "1", ""},
		{base, "broadcast", "to", "S", "squad"},
	} {
		got := p.CompleteValue(c.tree, &Node{Type: c.nodeType}, p.Catalog().Builtin(c.nodeType).Param(c.param), c.typed)
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s's %s after %q: %q, want %s", c.nodeType, c.param, c.typed, got, c.want)
		}
	}
	if got := strings.Join(p.CompleteBranch(base, ""), "|"); got != "COVER|RUN AWAY|NAP" {
		t.Errorf("branch names: %s", got)
	}
}

func TestCompleteCondition(t *testing.T) {
	p, base, _ := completionProject()
	for before, want := range map[string]string{
		"heal":                 "[]HealthBelow(|LowHealth",
		"Alive and not (inc":   "[Alive and not (]InCover",
		"hit":                  `[]"Hit and run"`,
		"Alive ":               "[Alive ]and |or ",
		"Alive o":              "[Alive ]or ",
		"hint ":                `[hint ]COVER|"RUN AWAY"|NAP`,
		`hint "RUN A`:          `[hint ]"RUN AWAY"`,
		"hint COVER ":          "[hint COVER ]and |or |is ",
		"hint COVER is ne":     "[hint COVER is ]neutral|negative",
		"flag al":              "[flag ]ALARM",
		"amm":                  "[]ammo ",
		"ammo ":                "[ammo ]== |!= |< |<= |> |>= ",
		"ammo < $s":            "[ammo < ]$speed",
		"ammo < 3 ":            "[ammo < 3 ]and |or ",
		"Moving(":              `[Moving(]walk|"run fast"`,
		"Moving(walk, t":       "[Moving(walk, ]true",
		"Moving(for: 1, gait:": `[Moving(for: 1, gait:]walk|"run fast"`,
		"Moving(walk)":         "[Moving(walk)]",
	} {
		start, options := p.CompleteCondition(base, before)
		if got := "[" + before[:start] + "]" + strings.Join(options, "|"); got != want {
			t.Errorf("after %q: %s, want %s", before, got, want)
		}
	}
}
