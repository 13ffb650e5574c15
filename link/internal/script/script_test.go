package script

import (
	"encoding/json"
	"strings"
	"testing"

	"hebt/engine"
)

func gameActions() []engine.Signature {
	return []engine.Signature{{Name: "Burst", Params: []engine.Param{{Name: "shots", Type: engine.TypeInt}}}}
}

// spell writes a node briefly: type{values}[condition](children).
func spell(n *engine.Node) string {
	text := n.Type
	if n.Branch != "" {
		text = n.Branch + ":" + text
	}
	if len(n.With) > 0 {
		with, _ := json.Marshal(n.With)
		text += string(with)
	}
	if n.Condition != nil {
		text += "[" + spell(n.Condition) + "]"
	}
	var children []string
	for _, child := range n.Children {
		children = append(children, spell(child))
	}
	if children != nil {
		text += "(" + strings.Join(children, " ") + ")"
	}
	return text
}

func TestCallsBecomeNodes(t *testing.T) {
	for calls, want := range map[string]string{
		"startConditionalLoop()\r\n startNotCondition()\naddStunnedCondition()\nendCondition()\naddBurstAction( 5 ) -- five\nendNode()": `while[not(Stunned)](Burst{"shots":5})`,
		"startSelector()\nstartBranch( 'A' )\naddFail()\nendBranch()\nstartBranch()\naddSucceed();\nendBranch()\nendNode()":             `selector(A:fail succeed)`,
		`addHint( "$A", "Negative" )`:                            `send_hint{"name":"$A","state":"negative"}`,
		`addSet( "k", "$5 \"\065\n--" )`:                         `set{"key":"k","value":"$$5 \"A\n--"}`,
		`addWait( { key = "nerve" }, 1e-1 )`:                     `wait{"seconds":"$nerve","spread":0.1}`,
		`addAction( "Say it", nil, true )`:                       `Say it{"arg2":true}`,
		"startTimedLoop( -.5 ) addIdleAction() endNode()":        `timed_loop{"seconds":-0.5}(Idle)`,
		"startHoldHint( 'A' )\naddFlagCondition('k')\nendNode()": `hold_hint{"name":"A"}[flag{"key":"k"}]`,
		"--@ decorator{ name = 'Again', as = 'loop', params = { { name = 'x' }, { name = 'times' } } }\nstartAgain( 1, 2 )\naddFail()\nendNode()": `loop{"times":2}(fail)`,
		"startSubtree( 'rest', { { name = 's', type = 'float', value = 2 } } )\naddWait( { param = 's' } )\nendNode()":                            `subtree{"s":2,"tree":"sent, part 1"}`,
	} {
		s, err := Read("sent", "startBehaviour()\n"+calls+"\nendBehaviour()", gameActions(), nil)
		if err != nil {
			t.Errorf("%s: %v", calls, err)
		} else if got := spell(s.Tree.Root); got != want || !s.Tree.Stepwise {
			t.Errorf("%s:\n got %s\nwant %s, stepwise", calls, got, want)
		}
	}
}

func TestWhatIsNoTreeIsRefusedWithItsLine(t *testing.T) {
	for calls, want := range map[string]string{
		`os.execute("true")`:                      "line 2: a bracket must stand",
		`dofile("x")`:                             "line 2: dofile() builds no tree",
		`addBurstAction( 2 + 3 )`:                 "line 2: a comma",
		`addBurstAction( 1, 2 )`:                  "line 2: Burst takes 1 arguments, not 2",
		`addSet( "k", "open )`:                    "line 2: a text has no closing quote",
		"startSequence()\naddFail()":              "line 4: endNode() must come before endBehaviour()",
		"addFail()\naddFail()":                    "must hold one node, not 2",
		"addAliveCondition()":                     "line 2: a condition must come straight after",
		"startDance()":                            `no composite or decorator "Dance"`,
		"--[[\naddFail()\n]]":                     "line 2: a comment must end with its line",
		"addWait(" + strings.Repeat("{", 99):      "nested too deeply",
		strings.Repeat("startSequence()\n", 2000): "more than 500 deep",
	} {
		if _, err := Read("sent", "startBehaviour()\n"+calls+"\nendBehaviour()", gameActions(), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", calls, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("--@ tree{ pace = 'eager', params = { { name = 'p' } } }\nstartBehaviour()\nstartSelector()\nstartBranch( \"A\\065\", 2 )\n" +
		"startIf()\nstartOrCondition()\naddFlagCondition('k')\nendCondition()\naddBurstAction( { key = 'n' } )\nendNode()\nendBranch()\nendNode()\nendBehaviour()")
	f.Fuzz(func(t *testing.T, source string) {
		s, err := Read("sent", source, gameActions(), nil)
		if err != nil {
			return
		}
		if s.Tree.Root == nil {
			t.Fatal("a script was read, and has no root")
		}
		_, _ = engine.Load(&engine.Bundle{Format: engine.BundleFormat, Version: engine.BundleVersion,
			Actions: s.Actions, Conditions: s.Conditions, Trees: append(s.Subtrees, s.Tree)}) // It may refuse, but not panic.
	})
}
