package live

import (
	"bytes"
	"reflect"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/yamlfile"
)

// LibraryToOffer returns a game's library as it would be saved in the designer's project, or nil if that has all
// that it says.
func LibraryToOffer(theirs *model.Library, own *model.Project) *model.Library {
	offer := *theirs
	libraries := own.Libraries()
	i := slices.IndexFunc(libraries, func(l *model.Library) bool { return !l.XML && l.Name == theirs.Name })
	if i < 0 {
		i = slices.IndexFunc(libraries, func(l *model.Library) bool { return l.Path == theirs.Path })
	}
	covered := !slices.ContainsFunc(theirs.Entries, func(d *nodelib.Descriptor) bool { return !declares(own, d) })
	// A game that sends no files tells only names and parameters, which is no reason to replace a fuller library.
	bare := !slices.ContainsFunc(theirs.Entries, func(d *nodelib.Descriptor) bool { return d.Doc+d.Group+d.Label != "" })
	switch {
	case covered && (i < 0 || bare), i >= 0 && bytes.Equal(yamlfile.EncodeLibrary(libraries[i]), yamlfile.EncodeLibrary(theirs)):
		return nil
	case i >= 0:
		offer.Path = libraries[i].Path
		return &offer
	case own.Document(offer.Path) != nil:
		offer.Path = own.FreeFile(offer.Name, ".nodes.yaml")
	}
	// Beside the project's libraries, a node that they have would be declared twice.
	offer.Entries = slices.DeleteFunc(slices.Clone(offer.Entries), func(d *nodelib.Descriptor) bool { return knows(own, d) })
	if len(offer.Entries) == 0 {
		return nil
	}
	return &offer
}

func entryFor(p *model.Project, d *nodelib.Descriptor) *nodelib.Descriptor {
	for _, l := range p.Libraries() {
		for _, e := range l.Entries {
			if e.Name == d.Name && e.Kind == d.Kind {
				return e
			}
		}
	}
	return nil
}

func knows(p *model.Project, d *nodelib.Descriptor) bool { return entryFor(p, d) != nil }

// declares lets pass a node whose parameters the game does not tell.
func declares(p *model.Project, d *nodelib.Descriptor) bool {
	e := entryFor(p, d)
	return e != nil && (len(d.Params) == 0 || slices.EqualFunc(e.Params, d.Params, func(a, b nodelib.Param) bool {
		return a.Name == b.Name && a.Type == b.Type && reflect.DeepEqual(a.Values, b.Values)
	}))
}

// LackingNodes returns a library of the nodes that a game's project has and the designer's does not, or nil.
func LackingNodes(theirs, own *model.Project) *model.Library {
	lacking := &model.Library{Path: own.FreeFile("in-game", ".nodes.yaml"), Library: nodelib.Library{Name: "in-game"}}
	for _, l := range theirs.Libraries() {
		for _, d := range l.Entries {
			if !knows(own, d) {
				lacking.Entries = append(lacking.Entries, d)
			}
		}
	}
	if len(lacking.Entries) == 0 {
		return nil
	}
	return lacking
}
