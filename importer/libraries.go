package importer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
	"hebt/serialize/xmlfile"
	"hebt/serialize/xmltext"
)

// library is one that may be copied into the project.
type library struct {
	stem string
	*model.Library
	// original is the file itself, if it can go into the project as it is.
	original []byte
}

// givenLibraries are the libraries that a request names.
type givenLibraries struct {
	known *model.Project // the destination with all of them
	fresh []library      // what each adds to the destination and to those before it
}

func isOriginalLibrary(data []byte) bool {
	return xmlfile.Recognises(data) && strings.HasSuffix(strings.ToLower(xmltext.RootName(data)), "library")
}

func readLibraries(ctx context.Context, paths []string, p *model.Project) (givenLibraries, error) {
	given := givenLibraries{known: p}
	for i, path := range paths {
		l, err := readLibrary(ctx, path, given.known)
		if err != nil {
			return given, err
		}
		if l.Library == nil {
			continue
		}
		rest := lacking(given.known, l.Library)
		// The reader gets all of it, for its item numbers and Lua commands. Libraries count in the order of their
		// paths: the project's own types come before those of the same name, and new ones before its placeholders.
		whole := *l.Library
		whole.Path = fmt.Sprintf("\U0010FFFF%04d", i)
		given.known = given.known.With(&whole)
		if rest == nil {
			continue
		}
		if len(rest.Entries) < len(whole.Entries) || len(rest.Builtins) < len(whole.Builtins) || len(rest.Keys) < len(whole.Keys) {
			l.original, rest.XML = nil, false
		}
		rest.Path = fmt.Sprintf("\x00%04d", i)
		l.Library, given.known = rest, given.known.With(rest)
		given.fresh = append(given.fresh, l)
	}
	return given, nil
}

func readLibrary(ctx context.Context, path string, known *model.Project) (library, error) {
	l := library{stem: exchange.NameOf(path)}
	data, err := readSource(path)
	if err != nil {
		return l, err
	}
	switch {
	case isOriginalLibrary(data):
	case btcpp.Recognises(data):
		imported, problems := btcpp.ReadModel(ctx, exchange.Source{Path: path, Data: data, Read: readPlainFile, Known: known})
		if ctx.Err() != nil {
			return l, ctx.Err()
		} else if imported == nil {
			return l, &Refused{Problems: problems}
		}
		l.Library = imported.Library
		return l, nil
	case readerOf(data) != nil:
		return l, refusal(path, "format-unsupported", "this file has trees, and is no node library: "+
			"give a *.nodes.yaml, a library of the original editor, or a BehaviorTree.CPP file with a TreeNodesModel")
	}
	// Under a name with no extension it is read as a library, in the form that its content has.
	switch d := serialize.Decode(model.FileStem(l.stem), data).(type) {
	case *model.Broken:
		for i := range d.Problems {
			d.Problems[i].File = path
		}
		return l, &Refused{Problems: d.Problems}
	case *model.Library:
		l.Library, l.original = d, data
	}
	return l, nil
}

// lacking returns a copy of a library with only what a project does not have, or nil if that is nothing.
func lacking(p *model.Project, l *model.Library) *model.Library {
	rest, restated := *l, map[string]bool{}
	for _, other := range p.Libraries() {
		for _, d := range other.Builtins {
			restated[d.Name] = true
		}
	}
	rest.Entries = slices.DeleteFunc(slices.Clone(l.Entries), func(d *nodelib.Descriptor) bool {
		known := p.Catalog().Lookup(d.Name, d.Kind.InCondition())
		return known != nil && !known.Builtin
	})
	rest.Builtins = slices.DeleteFunc(slices.Clone(l.Builtins), func(d *nodelib.Descriptor) bool { return restated[d.Name] })
	rest.Keys = slices.DeleteFunc(slices.Clone(l.Keys), func(k nodelib.Param) bool { return nodelib.FindParam(p.Catalog().Keys(), k.Name) != nil })
	if len(rest.Entries)+len(rest.Builtins)+len(rest.Keys) == 0 {
		return nil
	}
	return &rest
}

// neededBy returns the libraries that describe any node of the trees.
func (g givenLibraries) neededBy(trees []*model.Tree) []library {
	used := map[string]bool{}
	for _, t := range trees {
		for n := range t.All() {
			used[n.Type] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(g.fresh), func(l library) bool {
		return !slices.ContainsFunc(slices.Concat(l.Entries, l.Builtins), func(d *nodelib.Descriptor) bool { return used[d.Name] })
	})
}
