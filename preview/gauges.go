package preview

import (
	"maps"
	"math"
	"slices"

	"hebt/model"
	"hebt/nodelib"
)

// Gauge is a blackboard key that trees compare as a number, with a range that reaches past every comparison.
type Gauge struct {
	Key            string
	Min, Max, Step float64
}

// Gauges returns those of the trees that a scenario may run, sorted by key.
func Gauges(p *model.Project, s *model.Scenario) (gauges []Gauge) {
	compared := findControls(p, s).compared
	for _, key := range slices.Sorted(maps.Keys(compared)) {
		gauges = append(gauges, newGauge(key, compared[key], nodelib.FindParam(p.Catalog().Keys(), key)))
	}
	return gauges
}

// comparison takes the right side as far as it is known before the run.
func (f *toggleFinder) comparison(n *model.Node, right nodelib.Value) {
	key, op := n.Get("key").Text, n.Get("op").Text
	if number, ok := right.Plain().(float64); ok && key != "" {
		f.compared[key] = append(f.compared[key], number)
		return
	}
	other, isKey := n.Get("value").Reference()
	if !isKey || right.Given() {
		return
	}
	for _, name := range []string{key, other} {
		declared := nodelib.FindParam(f.project.Catalog().Keys(), name)
		isNumber := declared != nil && (declared.Type == nodelib.TypeInt || declared.Type == nodelib.TypeFloat)
		if name != "" && (isNumber || declared == nil && op != "==" && op != "!=") {
			f.compared[name] = append(f.compared[name], 0)
		}
	}
}

func newGauge(key string, marks []float64, declared *nodelib.Param) Gauge {
	const farthest = 1e15
	g := Gauge{Key: key, Min: max(2*min(slices.Min(marks), 0), -farthest), Max: min(2*max(slices.Max(marks), 0), farthest)}
	whole := !slices.ContainsFunc(marks, func(mark float64) bool { return mark != math.Trunc(mark) })
	if whole {
		g.Max = max(g.Max, 10)
	} else {
		g.Max = max(g.Max, 1)
	}
	if declared != nil {
		least, hasLeast := declared.Min.AsNumber()
		most, hasMost := declared.Max.AsNumber()
		if hasLeast {
			g.Min = least
		}
		if hasMost {
			g.Max = most
		}
		whole = declared.Type == nodelib.TypeInt || whole && g.Max-g.Min >= 10
	}
	g.Max = max(g.Max, g.Min+min(1, math.Abs(g.Max-g.Min)+0.01))
	if g.Step = math.Pow(10, math.Floor(math.Log10(g.Max-g.Min))-2); whole {
		g.Step = max(g.Step, 1)
	}
	return g
}
