package tuning

import (
	"math"
	"slices"

	"hebt/model"
)

// Tries counts how a branch fared in runs. A try that was halted, or is still running, has not ended.
type Tries struct{ Successes, Ended int }

// Rate estimates the chance of success. It is never 0 or 1, and is a half with no tries.
func (t Tries) Rate() float64 { return float64(t.Successes+1) / float64(t.Ended+2) }

// Key names a node by the tree in which it is written.
type Key struct {
	Tree string
	Node model.ID
}

// Measured has the tries of branches.
type Measured map[Key]Tries

// shareOfNever is the part of its siblings' rates that a rate of 0 counts as.
const shareOfNever = 0.01

func (p *pass) rated(t *model.Tree, n *model.Node) Branch {
	if tries, ok := p.options.Measured[Key{t.Name, n.ID}]; ok {
		if tries.Ended == 0 {
			p.report(t, n, "", model.Problem{Code: "rate-untried", Severity: model.Warning},
				"%s was never tried to its end, so its rate is taken as 0.5: measure from runs that reach it", p.nameOf(n))
		}
		return Branch{Node: n, Rate: tries.Rate(), Measured: true, Tries: tries}
	}
	invalid := model.Problem{Code: "weight-invalid", Severity: model.Error}
	const remedy = "give a number from 0 (it never succeeds) to 1 (it always does)"
	switch rate, isNumber := n.Success.AsNumber(); {
	case !n.Success.Given():
		p.report(t, n, "success", model.Problem{Code: "rate-missing", Severity: model.Error},
			`the rate of success of %s is missing: set its "success" to a number from 0 to 1, or measure from a scenario or a recording`, p.nameOf(n))
	case !isNumber:
		p.report(t, n, "success", invalid, "the rate of success of %s is not a number (%s): "+remedy, p.nameOf(n), n.Success.Typed())
	case rate < 0:
		p.report(t, n, "success", invalid, "the rate of success of %s is negative (%s): "+remedy, p.nameOf(n), n.Success.Text)
	case mayBePercent(rate):
		p.report(t, n, "success", invalid, "the rate of success of %s is more than 1 (%s): if you mean %[2]s%%, give %v", p.nameOf(n), n.Success.Text, hundredth(rate))
	case rate > 1:
		p.report(t, n, "success", invalid, "the rate of success of %s is more than 1 (%s): "+remedy, p.nameOf(n), n.Success.Text)
	default:
		return Branch{Node: n, Rate: rate}
	}
	return Branch{Node: n, Rate: math.NaN()}
}

// logRates scales a selector's rates to sum to 1. A rate of 0 becomes a small one, below every other.
func (p *pass) logRates(t *model.Tree, selector *model.Node, branches []Branch) []float64 {
	sum, least := 0.0, 1.0
	for _, b := range branches {
		if sum += b.Rate; b.Rate > 0 {
			least = min(least, b.Rate)
		}
	}
	if sum == 0 {
		p.report(t, selector, "", model.Problem{Code: "rates-zero", Severity: model.Error},
			"the rates of success of this selector's branches are all zero, so none is better than another: give at least one a rate above 0")
	}
	if !(sum > 0) {
		return slices.Repeat([]float64{math.NaN()}, len(branches))
	}
	logs := make([]float64, len(branches))
	for i, b := range branches {
		if logs[i] = math.Log(b.Rate); b.Rate == 0 {
			logs[i] = min(math.Log(sum)+math.Log(shareOfNever), math.Log(least)-math.Ln2)
		}
	}
	total := logSum(logs)
	for i := range logs {
		logs[i] -= total
	}
	return logs
}
