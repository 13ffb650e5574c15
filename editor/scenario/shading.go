package scenario

import (
	"fmt"
	"strings"

	"hebt/model"
	"hebt/preview"
)

// Shading reports whether what no scenario runs is being pointed out.
func (s *Suite) Shading() bool { return s.shading }

// SetShading switches that. While it is on, the hints that never changed a choice are listed as warnings.
func (s *Suite) SetShading(on bool) {
	s.shading = on
	s.publish()
	switch {
	case !on:
	case s.joined == nil:
		s.ws.Say("No scenario has run yet, so nothing is shaded.")
	default:
		s.ws.Say(idleWords(s.joined.IdleHints(s.ws.Project())))
	}
}

// Shaded reports whether a node is to be dimmed, since no scenario ran it.
func (s *Suite) Shaded(tree string, id model.ID) bool {
	return s.joined != nil && !s.joined.Ran(tree, id)
}

// shade joins the scenarios' coverage, if it is wanted, and returns the warnings about hints.
func (s *Suite) shade() (warnings []model.Problem) {
	s.joined = nil
	for _, e := range s.entries {
		if s.shading && e.coverage != nil {
			if s.joined == nil {
				s.joined = &preview.Coverage{}
			}
			s.joined.Add(e.coverage)
		}
	}
	if s.joined == nil {
		return nil
	}
	for _, h := range s.joined.IdleHints(s.ws.Project()) {
		remedy := "add a scenario that sends it"
		if h.Taken {
			remedy = "it is sent, so add a scenario in which that matters"
		}
		warnings = append(warnings, model.Problem{File: h.File, Pos: h.Pos, Node: h.Node, Severity: model.Warning, Code: "hint-untested",
			Message: fmt.Sprintf("%s never changed a choice of %s in any scenario: %s", h.Name, h.Tree, remedy)})
	}
	return warnings
}

func idleWords(idle []preview.HintUse) string {
	const mostNamed = 5
	if len(idle) == 0 {
		return "Every hint changed a choice in some scenario."
	}
	var names []string
	for _, h := range idle[:min(len(idle), mostNamed)] {
		names = append(names, h.Name)
	}
	if len(idle) > mostNamed {
		names = append(names, fmt.Sprint("and ", len(idle)-mostNamed, " more"))
	}
	return "Never changed a choice: " + strings.Join(names, ", ")
}
