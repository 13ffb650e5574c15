package nodelib

import (
	"math"
	"regexp"
	"slices"
	"strconv"
)

// The names of the patterns.
const (
	PatternRecovery    = "recovery"
	PatternPipeline    = "pipeline"
	PatternRoundRobin  = "round_robin"
	PatternIfThenElse  = "if_then_else"
	PatternWhileDoElse = "while_do_else"
	PatternDelay       = "delay"
	PatternRunOnce     = "run_once"
	PatternZeroIsNone  = "zero_is_none"
)

// Pattern is a way of playing a foreign composite or decorator with several built-ins.
type Pattern struct {
	Name string
	// Refines lists the built-ins that it can take the place of.
	Refines []string
	// Params are its own. Without any, it takes those of the built-in.
	Params []Param
	// Roles is set if each child has a part of its own to play, so that hints cannot reorder them.
	Roles bool
	// Words follow "is played as".
	Words string
}

func patterns() []Pattern {
	return []Pattern{
		{Name: PatternRecovery, Refines: []string{Selector}, Roles: true, Words: "a retry of its first child after its second",
			Params: []Param{count("retries", 1, "How often the first child is tried again.")}},
		{Name: PatternPipeline, Refines: []string{Sequence}, Words: "a sequence whose earlier children keep repeating"},
		{Name: PatternRoundRobin, Refines: []string{Selector}, Words: "a selector that starts after the branch it last tried"},
		{Name: PatternIfThenElse, Refines: []string{Sequence}, Words: "a choice made by its first child"},
		{Name: PatternWhileDoElse, Refines: []string{"reactive_sequence"}, Words: "a choice made by its first child on every tick"},
		{Name: PatternDelay, Refines: []string{Sequence}, Words: "a wait before its child", Params: []Param{seconds("How long to wait.")}},
		{Name: PatternRunOnce, Refines: []string{"once"}, Words: "one run of its child, then success"},
		{Name: PatternZeroIsNone, Refines: []string{"loop", "until_success", "timeout"}},
	}
}

// PatternsFor returns the names of the patterns that can take a built-in's place.
func PatternsFor(builtin string) (names []string) {
	for _, pattern := range patterns() {
		if slices.Contains(pattern.Refines, builtin) {
			names = append(names, pattern.Name)
		}
	}
	return names
}

// Selects reports whether the type is a selector, or is previewed as one, so that hints can order its branches.
// A nil descriptor does not.
func (d *Descriptor) Selects() bool {
	if d == nil || d.Builtin {
		return d != nil && d.Selector
	}
	if as := d.Preview.As; as != Selector && as != RandomSelector && as != "reactive_selector" {
		return false
	}
	pattern := d.Preview.Refinement()
	return pattern == nil || !pattern.Roles
}

// Refinement returns the pattern that plays the entry, or nil if it names none that fits its built-in.
func (p *Preview) Refinement() *Pattern {
	if p.Pattern == "" {
		return nil
	}
	for _, pattern := range patterns() {
		if pattern.Name == p.Pattern && slices.Contains(pattern.Refines, p.As) {
			return &pattern
		}
	}
	return nil
}

// PreviewParams returns what the preview's With may give, or nothing if its As is no built-in.
func (c *Catalog) PreviewParams(d *Descriptor) []Param {
	if pattern := d.Preview.Refinement(); pattern != nil && pattern.Params != nil {
		return pattern.Params
	}
	if builtin := c.Builtin(d.Preview.As); builtin != nil {
		return builtin.Params
	}
	return nil
}

// Formula takes a value from a parameter of the foreign node: $count, $msec / 1000 or 1 / $hz.
type Formula struct {
	Param             string
	dividend, divisor float64 // 0 where there is none
}

var formula = regexp.MustCompile(`^(?:(\d+(?:\.\d+)?) */ *)?\$([^$/ ][^/]*?)(?: */ *(\d+(?:\.\d+)?))?$`)

// ParseFormula reports false for a plain value.
func ParseFormula(v Value) (Formula, bool) {
	match := formula.FindStringSubmatch(v.Text)
	if v.Kind != TextValue || match == nil {
		return Formula{}, false
	}
	dividend, _ := strconv.ParseFloat(match[1], 64)
	divisor, _ := strconv.ParseFloat(match[3], 64)
	return Formula{match[2], dividend, divisor}, true
}

// Of works the formula out. The result is absent if it must divide and v is no number that allows it.
func (f Formula) Of(v Value) Value {
	if f.dividend == 0 && f.divisor == 0 {
		return v
	}
	n, ok := Guess(v.Text).AsNumber()
	if f.dividend != 0 {
		n = f.dividend / n
	}
	if f.divisor != 0 {
		n /= f.divisor
	}
	if !ok || math.IsInf(n, 0) {
		return Value{}
	}
	return Number(n)
}
