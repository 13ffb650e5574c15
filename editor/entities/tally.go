package entities

import (
	"fmt"

	"fyne.io/fyne/v2"

	"hebt/editor/look"
	"hebt/model"
	"hebt/prose"
)

// tally counts the causes of a verdict.
type tally struct{ errors, warnings int }

func tallyOf(problems []model.Problem) (t tally) {
	for _, p := range problems {
		t.add(p.Severity)
	}
	return t
}

func (t *tally) add(s model.Severity) {
	if s == model.Error {
		t.errors++
	} else {
		t.warnings++
	}
}

func (t tally) looks() (icon string, colour fyne.ThemeColorName) {
	switch {
	case t.errors > 0:
		return "error", look.ColourError
	case t.warnings > 0:
		return "warning", look.ColourWarning
	}
	return "success", look.ColourSuccess
}

func (t tally) brief() string {
	switch {
	case t.errors > 0:
		return prose.Counted(t.errors, "error")
	case t.warnings > 0:
		return prose.Counted(t.warnings, "warning")
	}
	return "Runs"
}

func (t tally) sentence(entity, tree string) string {
	switch {
	case t.errors > 0 && t.warnings > 0:
		return fmt.Sprintf("%s cannot run %s: %s and %s.", entity, tree, t.brief(), prose.Counted(t.warnings, "warning"))
	case t.errors > 0:
		return fmt.Sprintf("%s cannot run %s: %s.", entity, tree, t.brief())
	case t.warnings > 0:
		return fmt.Sprintf("%s can run %s, but not every branch: %s.", entity, tree, t.brief())
	}
	return fmt.Sprintf("%s can run all of %s.", entity, tree)
}
