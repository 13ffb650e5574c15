package tuning

import (
	"fmt"

	"hebt/analysis/tuning"
)

// change names one state if two read the same.
func change(from, to string) string {
	if from == to {
		return to
	}
	return from + " → " + to
}

func varietyWords(s tuning.Selector) string {
	choices := func(m tuning.Measures) string { return fmt.Sprintf("%.1f", m.Choices()) }
	return fmt.Sprintf("Variety: %s of %d choices in play", change(choices(s.Old), choices(s.New)), len(s.Branches))
}

func challengeWords(s tuning.Selector) string {
	distance := func(m tuning.Measures) string { return fmt.Sprintf("%.2f", m.Distance) }
	return fmt.Sprintf("Challenge: %s (%s from full)", change(nearness(s.Old), nearness(s.New)), change(distance(s.Old), distance(s.New)))
}

func nearness(m tuning.Measures) string {
	switch {
	case m.Distance < 0.005:
		return "full"
	case m.Distance < 0.05:
		return "near full"
	case m.Distance < 0.3:
		return "eased"
	}
	return "much eased"
}

func measuresTooltip(s tuning.Selector) string {
	return fmt.Sprintf("Variety is how many equally likely branches would be as hard to predict (diversity %.3f → %.3f).\n"+
		"At full challenge each branch is picked as much as it succeeds. The numbers are the distance from that.",
		s.Old.Diversity, s.New.Diversity)
}

func methodWords(m tuning.Method) string {
	switch m {
	case tuning.Local:
		return "Each selector is tuned alone, whatever lies beneath it."
	case tuning.Merged:
		return "Selectors directly inside one another count as one."
	}
	return "A branch gains for all the choices that lie beneath it."
}
