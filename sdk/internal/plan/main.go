// Command plan prints a scenario as JSON, for the conformance drivers of the Lua and C# runtimes, which
// read no YAML. Its messages and its exit status are those of "hebt sim".
//
//	plan SCENARIO_FILE > PLAN.json
//
// A plan is:
//
//	{"bundle": BUNDLE, "ticks": N, "dt": SECONDS, "seed": N,
//	 "agents": [{"name", "stack": [TREE], "commands": [AGENT], "changes": [CHANGES]}],
//	 "timeline": [{"tick", "agent", "changes": CHANGES}]}
//
// Each agent is made with its stack and given its changes in order. Then all get their commanders. The
// timeline is sorted by tick, and an entry with no agent is for all.
//
// CHANGES has any of these keys, which are applied in this order:
//
//	"conditions": [{"name", "args": [VALUE], "value": BOOLEAN}]
//	"actions":    [{"name", "args": [VALUE], "ticks", "result", "chance", "then": CHANGES}]
//	"blackboard": [{"key", "value": VALUE}]
//	"hints":      [{"name", "state"}]
//	"preset":     NAME
//	"stack":      [TREE]
//
// A chance of -1 is none, a null value removes its key, and an empty stack clears the agent's.
// Package preview defines how a plan is played.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"hebt/cli"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: plan SCENARIO_FILE")
		os.Exit(2)
	}
	path := os.Args[1]
	// The command itself judges the scenario, so that the two cannot come to differ.
	if status := cli.Run([]string{"sim", "--json", "--", path}, cli.Env{Stdout: io.Discard, Stderr: os.Stderr}); status != 0 {
		os.Exit(status)
	}
	if err := writePlan(os.Stdout, path); err != nil {
		fmt.Fprintln(os.Stderr, "plan:", err)
		os.Exit(1)
	}
}

func writePlan(w io.Writer, path string) error {
	store, err := serialize.Open(path)
	if err != nil {
		return err
	}
	project := store.Saved()
	scenario, ok := project.Document(store.FileOf(path)).(*model.Scenario)
	if !ok {
		return fmt.Errorf("%s changed while it was being read: try again", path)
	}
	plan, err := preview.NewPlan(project, scenario)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(plan)
}
