package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"hebt/analysis/tuning"
	"hebt/model"
	"hebt/nodelib"
)

// tuningTables gives a table for each selector, each with an empty line after it.
func tuningTables(catalog *nodelib.Catalog, result tuning.Result) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(table, format+"\n", args...) } // A Builder cannot fail.
	oneLine := func(words string) string { return strings.Join(strings.Fields(words), " ") }
	for _, s := range result.Selectors {
		line("%s, line %d\trate\told\tnew", oneLine(s.Title(catalog)), s.Node.Origin.At("").Line)
		for _, b := range s.Branches {
			tries := ""
			if b.Measured {
				tries = fmt.Sprintf("  succeeded in %d of %d tries", b.Tries.Successes, b.Tries.Ended)
			}
			line("  %s\t%.3f\t%.6f\t%.6f%s", oneLine(tuning.Title(catalog, b.Node)), b.Rate, b.Old, b.New, tries)
		}
		line("  diversity\t\t%.3f\t%.3f", s.Old.Diversity, s.New.Diversity)
		line("  distance from full challenge\t\t%.3f\t%.3f\n", s.Old.Distance, s.New.Distance)
	}
	_ = table.Flush()
	return text.String()
}

// writeWeightsAsJSON gives every branch a key of its own, although names may be shared, and may read like ids.
func writeWeightsAsJSON(env Env, result tuning.Result) error {
	weights := map[string]float64{}
	taken := func(key string) bool { _, is := weights[key]; return is }
	var byID []tuning.Branch
	for _, s := range result.Selectors {
		for _, b := range s.Branches {
			if b.Node.Branch == "" || taken(b.Node.Branch) {
				byID = append(byID, b)
			} else {
				weights[b.Node.Branch] = b.New
			}
		}
	}
	for _, b := range byID {
		key := model.Unused(string(b.Node.ID), taken)
		if weights[key] = b.New; b.Node.Branch != "" {
			env.say("hebt: several branches are called %q, so the one on line %d goes by its id, %q", b.Node.Branch, b.Node.Origin.At("").Line, key)
		}
	}
	out := json.NewEncoder(env.Stdout)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(map[string]any{"weights": weights})
}
