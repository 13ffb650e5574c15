package workspace

import (
	"slices"
	"strings"

	"hebt/model"
)

// Colour names one of the theme's colours.
type Colour string

// The colours of an Annotation.
const (
	ColourMuted   Colour = "muted"
	ColourAccent  Colour = "accent"
	ColourHint    Colour = "hint"
	ColourSuccess Colour = "success"
	ColourWarning Colour = "warning"
	ColourError   Colour = "error"
)

// Annotation is what a feature says about one node. The zero Annotation says nothing.
type Annotation struct {
	// Colour is that of a ring round the node, and of the remark. With none there is no ring.
	Colour Colour
	// Icon, of package assets, and Remark, a word or two, stand on the node's edge.
	Icon, Remark string
	// Tooltip has the whole story. It shows on the node, and on its link if there is a LinkLabel.
	Tooltip string
	// LinkLabel stands on the link above the node, which has room for "100%".
	LinkLabel string
	// Faint dims the node.
	Faint bool
}

// Overlay answers for each node in view, in every frame, so it should only look its answer up.
type Overlay func(file string, id model.ID) Annotation

type namedOverlay struct {
	name string
	ask  Overlay
}

// SetOverlay lays a feature's marks over the trees in place of its last, or with nil takes them off.
// Call it again when the answers change other than by an edit. It outlasts the project.
func (w *Workspace) SetOverlay(name string, o Overlay) {
	i, found := slices.BinarySearchFunc(w.overlays, name, func(n namedOverlay, name string) int { return strings.Compare(n.name, name) })
	switch {
	case found && o == nil:
		w.overlays = slices.Delete(w.overlays, i, i+1)
	case found:
		w.overlays[i].ask = o
	case o != nil:
		w.overlays = slices.Insert(w.overlays, i, namedOverlay{name, o})
	default:
		return
	}
	w.emit(OverlaysChanged)
}

// Annotations returns what the overlays say about a node: errors, then warnings, then the rest by their overlays' names.
func (w *Workspace) Annotations(file string, id model.ID) []Annotation {
	var all []Annotation
	for _, o := range w.overlays {
		if a := o.ask(file, id); a != (Annotation{}) {
			all = append(all, a)
		}
	}
	urgency := func(a Annotation) int { return slices.Index([]Colour{ColourWarning, ColourError}, a.Colour) }
	slices.SortStableFunc(all, func(a, b Annotation) int { return urgency(b) - urgency(a) })
	return all
}
