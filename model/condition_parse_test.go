package model

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/nodelib"
)

func wordsLibrary() *Library {
	entries := []*nodelib.Descriptor{
		{Name: "Alive", Label: "Is alive"}, {Name: "LowHealth", Label: "Low health"}, {Name: "InCover"},
		{Name: "Skirmish", Label: "Hit and run"}, {Name: "Captured", Label: "Flag taken"},
		{Name: "HealthBelow", Params: []nodelib.Param{{Name: "percent", Type: nodelib.TypeFloat}}},
		{Name: "Moving", Params: []nodelib.Param{
			{Name: "gait", Type: nodelib.TypeEnum, Values: []string{"walk", "run fast"}, Optional: true},
			{Name: "for", Type: nodelib.TypeAny, Optional: true}}},
	}
	for _, d := range entries {
		d.Kind = nodelib.Condition
	}
	return &Library{Path: "words.nodes.yaml", Library: nodelib.Library{Entries: entries, Keys: []nodelib.Param{{Name: "ammo"}}}}
}

func wordsCatalog() *nodelib.Catalog { return nodelib.NewCatalog(&wordsLibrary().Library) }

// partsOf writes all of a condition but its ids.
func partsOf(n *Node) string {
	var parts []string
	for _, s := range n.With {
		parts = append(parts, fmt.Sprintf("%q=%d%q", s.Name, s.Value.Kind, s.Value.Text))
	}
	slices.Sort(parts)
	for _, child := range n.Children {
		parts = append(parts, partsOf(child))
	}
	return fmt.Sprintf("%q%v", n.Type, parts)
}

func seedWords(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
}

func hostileName() *rapid.Generator[string] {
	return rapid.OneOf(rapid.StringN(1, 6, -1), rapid.SampledFrom([]string{
		"AND", "Or", "is", "Not", "HINT", "a and b", "…", `"`, `\`, "(", "a, b", "x: y", "1", "-2.5", "1e9", "true", "True", "$x", "$$",
		"==", "!", "'", "“a”", " a ", "\n", "\xff", "掩护", "a", "A", "positive", "negative"}))
}

func hostileValue() *rapid.Generator[nodelib.Value] {
	return rapid.OneOf(rapid.Map(hostileName(), nodelib.Text), rapid.Just(nodelib.Text("")),
		rapid.Map(rapid.Float64Range(-1e30, 1e30), nodelib.Number), rapid.Map(rapid.Bool(), nodelib.Bool))
}

func hostileCondition(t *rapid.T, entries []*nodelib.Descriptor, depth int) *Node {
	name := func() nodelib.Value { return nodelib.Text(hostileName().Draw(t, "name")) }
	n := &Node{}
	switch kind := rapid.IntRange(0, 4+min(depth, 1)*3).Draw(t, "kind"); kind {
	case 0:
		n.Type = nodelib.Hint
		n.Set("name", name())
		n.Set("state", rapid.SampledFrom([]nodelib.Value{{}, nodelib.Text(nodelib.Negative), nodelib.Text(nodelib.Neutral)}).Draw(t, "state"))
	case 1:
		n.Type = nodelib.Flag
		n.Set("key", name())
	case 2:
		n.Type = nodelib.Chance
		n.Set("p", hostileValue().Draw(t, "p"))
	case 3:
		n.Type = nodelib.Compare
		n.Set("key", name())
		n.Set("op", nodelib.Text(rapid.SampledFrom([]string{"==", "!=", "<", "<=", ">", ">="}).Draw(t, "op")))
		n.Set("value", hostileValue().Draw(t, "value"))
	case 4:
		d := rapid.SampledFrom(entries).Draw(t, "entry")
		n.Type = d.Name
		for _, p := range d.Params {
			if rapid.Bool().Draw(t, "given") {
				n.Set(p.Name, hostileValue().Draw(t, "value"))
			}
		}
	case 5:
		n.Type, n.Children = nodelib.Not, []*Node{hostileCondition(t, entries, depth-1)}
	default:
		n.Type = []string{nodelib.And, nodelib.Or}[kind%2]
		for range rapid.IntRange(2, 3).Draw(t, "parts") {
			n.Children = append(n.Children, hostileCondition(t, entries, depth-1))
		}
	}
	return n
}

func TestParseConditionInvertsConditionWords(t *testing.T) {
	seedWords(t)
	rapid.Check(t, func(t *rapid.T) {
		var entries []*nodelib.Descriptor
		for _, name := range rapid.SliceOfNDistinct(hostileName(), 1, 5, rapid.ID).Draw(t, "conditions") {
			d := &nodelib.Descriptor{Name: name, Label: hostileName().Draw(t, "label"), Kind: nodelib.Condition}
			for _, param := range rapid.SliceOfNDistinct(hostileName(), 0, 3, rapid.ID).Draw(t, "params") {
				d.Params = append(d.Params, nodelib.Param{Name: param, Type: nodelib.TypeAny})
			}
			entries = append(entries, d)
		}
		catalog := nodelib.NewCatalog(&nodelib.Library{Entries: entries})
		for range 10 {
			n := hostileCondition(t, entries, 3)
			words := ConditionWords(catalog, n)
			read, err := ParseCondition(catalog, words)
			if err != nil {
				t.Fatalf("%s: %v", words, err)
			}
			if partsOf(read) != partsOf(n) {
				t.Fatalf("%s\nwas read as %s\nand not as  %s", words, partsOf(read), partsOf(n))
			}
		}
	})
}

func TestAnyWordsAreReadOrRefused(t *testing.T) {
	seedWords(t)
	p := NewProject("", wordsLibrary())
	pieces := rapid.OneOf(hostileName(), rapid.SampledFrom([]string{"Alive", "Moving", "and", "not", "hint", "flag", "chance", "(", ")", ",", ":", "<", " "}))
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			words := strings.Join(rapid.SliceOfN(pieces, 0, 7).Draw(t, "words"), rapid.SampledFrom([]string{"", " "}).Draw(t, "gap"))
			if start, _ := p.CompleteCondition(&Tree{}, words); start < 0 || start > len(words) {
				t.Fatalf("%q is completed from %d", words, start)
			}
			n, err := ParseCondition(p.Catalog(), words)
			if err != nil {
				continue
			}
			tidy := ConditionWords(p.Catalog(), n)
			if again, err := ParseCondition(p.Catalog(), tidy); err != nil || ConditionWords(p.Catalog(), again) != tidy {
				t.Fatalf("%q was tidied to %q, which does not read back: %v", words, tidy, err)
			}
		}
	})
}

func TestParseConditionTakesWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]string{
		"  ":                                  "",
		"alive && !lowhealth || IN_COVER":     "(Alive and not LowHealth) or InCover",
		"Is alive AND NOT low health":         "Alive and not LowHealth",
		`hit and run and "Low health"`:        "Skirmish and LowHealth",
		"Flag taken or flag taken":            "Captured or flag taken",
		"ammo=3 or mood <> 'very sad'":        `ammo == 3 or mood != "very sad"`,
		"Hint COVER IS Negative":              "hint COVER is negative",
		"hint COVER is not neutral":           "not hint COVER is neutral",
		"hint COVER negative":                 "hint COVER is negative",
		"moving(WALK, For = $time) & Alive()": "Moving(walk, $time) and Alive",
		"HealthBelo(33) or Sees player(1)":    `HealthBelo(percent: 33) or "Sees player"(value1: 1)`,
		"not … or … == 0 or hint …":           "not … or … == 0 or hint …",
		"((chance .5))":                       "chance .5",
	} {
		n, err := ParseCondition(wordsCatalog(), typed)
		if got := ConditionWords(wordsCatalog(), n); err != nil || got != want {
			t.Errorf("%q reads as %q (%v), want %q", typed, got, err, want)
		}
	}
}

func TestParseConditionSaysWhereAndWhat(t *testing.T) {
	for typed, want := range map[string]string{
		"Alive and":                    "at the end: a condition is missing",
		"Alive InCover":                "at “InCover” (character 7): put “and” or “or”",
		"(Alive":                       "at the end: a bracket is still open",
		"掩护)":                          "at “)” (character 3): this bracket closes nothing",
		"hint or Alive":                "at “or” (character 6): name the hint",
		`flag "open`:                   "(character 6): close the quote",
		"Alive(1)":                     "Alive takes no values",
		"HealthBelow(1, 2)":            "at “2” (character 16): HealthBelow takes no value after its percent",
		"HealthBelow(1, percent: 2)":   "percent has a value already",
		"Moving(run fast)":             "a text with spaces goes in quotes",
		"ammo <":                       "give the value to compare with",
		"Alive is false":               "only follows a hint",
		"chance 50%":                   "at “%” (character 10): this sign means nothing",
		"compare":                      "write as in ammo < 3",
		strings.Repeat("not (", 50000): "nested too deeply",
	} {
		if n, err := ParseCondition(wordsCatalog(), typed); n != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", typed, err, want)
		}
	}
}

func TestReviseConditionKeepsWhatDidNotChange(t *testing.T) {
	catalog := wordsCatalog()
	old, err := ParseCondition(catalog, "(Alive and InCover) or HealthBelow(30) or hint COVER")
	if err != nil {
		t.Fatal(err)
	}
	both, health, hint := old.Children[0], old.Children[1], old.Children[2]
	health.Origin = &nodelib.Origin{Comments: []nodelib.Comment{{Beside: "# tuned"}}}
	hint.Set("state", nodelib.Text(nodelib.Positive))

	const words = "hint COVER or HealthBelow(50) or not (Alive and InCover) or Alive"
	n, err := ReviseCondition(catalog, old, words)
	if err != nil || ConditionWords(catalog, n) != words {
		t.Fatalf("got %q, %v", ConditionWords(catalog, n), err)
	}
	if n.ID != old.ID || n.Children[0] != hint || n.Children[2].Children[0] != both {
		t.Error("an unchanged part was made afresh")
	}
	if changed := n.Children[1]; changed.ID != health.ID || changed.Origin != health.Origin || health.Get("percent").Text != "30" {
		t.Errorf("the changed part is %+v, and was %+v", changed, health)
	}
	if n.Children[3].ID == both.Children[0].ID {
		t.Error("two parts have one id")
	}
	if same, _ := ReviseCondition(catalog, old, "alive && incover || healthbelow(30) || hint COVER"); same != old {
		t.Error("the same condition in other words is not the same node")
	}
}
