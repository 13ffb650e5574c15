package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hebt/nodelib"
	"hebt/preview"
	"hebt/preview/history"
	"hebt/preview/why"
)

// question is what "hebt why" is asked.
type question struct {
	tick        int64
	agent, node string
	asJSON      bool
}

// explanation is one answer, as it is printed.
type explanation struct {
	Agent string `json:"agent"`
	Tick  int64  `json:"tick"`
	why.Subject
	Verdict   why.Verdict `json:"verdict"`
	Sentences []string    `json:"sentences"`
	Links     []whyLink   `json:"links"`
}

type whyLink struct {
	Text  string `json:"text"`
	Agent string `json:"agent"`
	Tick  int64  `json:"tick"`
	Tree  string `json:"tree,omitempty"`
	Node  string `json:"node,omitempty"`
}

func whyCommand(env Env) *cobra.Command {
	var q question
	command := &cobra.Command{
		Use:   "why SCENARIO_FILE --tick N",
		Short: "Explain what an agent, a node or a hint did in a tick",
		Long: `Runs a scenario up to a tick, and explains from the record of that run what each agent is doing and why.

With --node it tells why that node ran, failed, was halted or was never reached. It takes a node's id
(TREE/ID if several trees have it), a branch, a hint, a label, or the name of an action or a condition.`,
		Example: "  hebt why disguise.scenario.yaml --tick 6\n  hebt why disguise.scenario.yaml --tick 10 --agent witness --node ATTACK",
		Args:    arguments("SCENARIO_FILE"),
		RunE: func(c *cobra.Command, args []string) error {
			if !c.Flags().Changed("tick") || q.tick < 0 {
				return usageErrorf("say which tick to explain with --tick N; the first is 0")
			}
			return q.answer(env, args[0])
		},
	}
	command.Flags().Int64Var(&q.tick, "tick", 0, "the tick to explain, counted from 0")
	command.Flags().StringVar(&q.agent, "agent", "", "the agent to explain (default: every agent)")
	command.Flags().StringVar(&q.node, "node", "", "a node's id, a branch, a hint, a label or an action")
	command.Flags().BoolVar(&q.asJSON, "json", false, "print the answers as JSON")
	return command
}

func (q question) answer(env Env, path string) error {
	_, scenario, sim, err := startScenario(env, path)
	if err != nil {
		return err
	}
	var agents []string
	for _, a := range scenario.Agents {
		agents = append(agents, a.Name)
	}
	found, err := q.explain(sim, agents)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if q.asJSON {
		out := json.NewEncoder(env.Stdout)
		out.SetEscapeHTML(false)
		out.SetIndent("", "  ")
		return out.Encode(found)
	}
	blocks := make([]string, len(found))
	for i, e := range found {
		heading := fmt.Sprintf("%s at tick %d", e.Agent, e.Tick)
		if e.Hint != "" {
			heading += ", hint " + e.Hint
		} else if e.Tree != "" {
			heading += ", node " + e.Tree + "/" + e.Node
		}
		blocks[i] = fmt.Sprintf("%s: %s\n  %s\n", heading, e.Verdict, strings.Join(e.Sentences, "\n  "))
	}
	_, err = fmt.Fprint(env.Stdout, strings.Join(blocks, "\n"))
	return err
}

func (q question) explain(sim *preview.Sim, agents []string) (found []explanation, err error) {
	if q.agent != "" && !slices.Contains(agents, q.agent) {
		return nil, fmt.Errorf("there is no agent %q%s: the scenario has %s", q.agent, nodelib.DidYouMean(q.agent, agents), strings.Join(agents, ", "))
	}
	if q.tick >= sim.Length() {
		return nil, fmt.Errorf("tick %d is past the end: the scenario's last tick is %d", q.tick, sim.Length()-1)
	}
	subjects := []why.Subject{{}}
	if q.node != "" {
		if subjects, err = why.Find(sim.Tables(), q.node); err != nil {
			return nil, err
		}
	}
	h := history.New(sim.Tables(), history.Bound)
	for sim.Ticks() <= q.tick {
		sim.Step(h.Add)
	}
	for id, agent := range agents {
		if q.agent != "" && q.agent != agent {
			continue
		}
		for _, subject := range subjects {
			answer := subject.Explain(h, id, q.tick)
			e := explanation{Agent: agent, Tick: q.tick, Subject: subject, Verdict: answer.Verdict, Links: []whyLink{}}
			for _, sentence := range answer.Sentences {
				e.Sentences = append(e.Sentences, sentence.String())
				for _, p := range sentence {
					if l := p.Link; l != nil {
						e.Links = append(e.Links, whyLink{p.Text, agents[l.Agent], l.Tick, l.Tree, l.Node})
					}
				}
			}
			found = append(found, e)
		}
	}
	return found, nil
}
