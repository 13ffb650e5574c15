package diff

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"hebt/analysis/match"
	"hebt/model"
	"hebt/nodelib"
)

// Projects lists the changes between two versions of a project by file, and then what they break.
// Trees go by name, so one that moves to another file has not changed. A file that cannot be read in either
// version is left out: a caller that must not miss a change looks at BrokenFiles first.
func Projects(before, after *model.Project) []Change {
	var changes []Change
	history := map[string]*treeDiff{} // by new file
	for _, pair := range pairDocuments(before, after) {
		was, _ := pair.Before.(*model.Tree)
		is, _ := pair.After.(*model.Tree)
		if was == nil && is == nil {
			changes = append(changes, documentChanges(pair)...)
			continue
		}
		d := compareTrees(version{before, was}, version{after, is})
		changes, history[pair.File] = append(changes, d.changes...), d
	}
	if len(changes) == 0 {
		return nil
	}
	return append(changes, breakage(before, after, history)...)
}

// pairDocuments finds each document's earlier version. The pairs are sorted by their newest file.
func pairDocuments(before, after *model.Project) (pairs []model.Change) {
	readable := func(p *model.Project) []model.Document {
		return slices.DeleteFunc(slices.Clone(p.Documents()), func(d model.Document) bool {
			_, brokenBefore := before.Document(d.File()).(*model.Broken)
			_, brokenAfter := after.Document(d.File()).(*model.Broken)
			return brokenBefore || brokenAfter
		})
	}
	gone, come := readable(before), readable(after)
	for _, identity := range []func(model.Document) string{
		func(d model.Document) string { return d.File() + "\x00" + treeName(d) }, treeName, stem, content,
	} {
		waiting, taken := map[string][]model.Document{}, map[model.Document]bool{}
		key := func(d model.Document) string { return fmt.Sprintf("%T %s", d, identity(d)) }
		for _, d := range gone {
			if identity(d) != "" {
				waiting[key(d)] = append(waiting[key(d)], d)
			}
		}
		for _, d := range come {
			if k := key(d); len(waiting[k]) > 0 {
				pairs = append(pairs, model.Change{File: d.File(), Before: waiting[k][0], After: d})
				taken[d], taken[waiting[k][0]], waiting[k] = true, true, waiting[k][1:]
			}
		}
		isTaken := func(d model.Document) bool { return taken[d] }
		gone, come = slices.DeleteFunc(gone, isTaken), slices.DeleteFunc(come, isTaken)
	}
	// Each try at a renamed tree costs a matching, so only a few for each are made.
	tries := 8 * (len(gone) + len(come))
	for _, d := range come {
		pair := model.Change{File: d.File(), After: d}
		if i := slices.IndexFunc(gone, func(old model.Document) bool { tries--; return tries >= 0 && mostlyAlike(old, d) }); i >= 0 {
			pair.Before, gone = gone[i], slices.Delete(gone, i, i+1)
		}
		pairs = append(pairs, pair)
	}
	for _, d := range gone {
		pairs = append(pairs, model.Change{File: d.File(), Before: d})
	}
	slices.SortStableFunc(pairs, func(a, b model.Change) int { return cmp.Compare(a.File, b.File) })
	return pairs
}

func treeName(d model.Document) string {
	if t, ok := d.(*model.Tree); ok {
		return t.Name
	}
	return ""
}

// stem is the same for a file in each format.
func stem(d model.Document) string { return strings.TrimSuffix(d.File(), path.Ext(d.File())) }

// content finds a document that only changed its file or, if it is a tree, its name too.
func content(d model.Document) string {
	t, isTree := d.(*model.Tree)
	if !isTree {
		return spell("", reflect.ValueOf(d))
	}
	var all strings.Builder
	for n := range t.All() {
		fmt.Fprintln(&all, n.Fields(), len(n.Children))
	}
	return all.String()
}

// mostlyAlike reports whether two trees have so much in common that one was renamed to the other.
func mostlyAlike(before, after model.Document) bool {
	was, wasTree := before.(*model.Tree)
	is, isTree := after.(*model.Tree)
	if !wasTree || !isTree || was.IsHint() != is.IsHint() {
		return false
	}
	same := 0
	for a, b := range match.Nodes(was, is) {
		if slices.Equal(was.Node(a).Fields(), is.Node(b).Fields()) {
			same++
		}
	}
	return 3*same > was.Size()+is.Size()
}

// documentChanges compares what is not a tree.
func documentChanges(pair model.Change) []Change {
	var changes []Change
	switch {
	case pair.File == model.SettingsFile:
		none := model.Document(&model.Settings{})
		changes = outlineChanges("", cmp.Or(pair.Before, none), cmp.Or(pair.After, none))
	case pair.Before == nil:
		changes = []Change{{Kind: Added, Words: "added " + documentWords(pair.After)}}
	case pair.After == nil:
		changes = []Change{{Kind: Removed, Words: "removed " + documentWords(pair.Before)}}
	case pair.Before != pair.After:
		changes = outlineChanges("", withDefaults(pair.Before), withDefaults(pair.After))
	}
	for i := range changes {
		changes[i].File = pair.File
	}
	return changes
}

func withDefaults(d model.Document) model.Document {
	given, ok := d.(*model.Scenario)
	if !ok {
		return d
	}
	s := *given
	s.DT, s.Seed = cmp.Or(s.DT, nodelib.Number(0.1)), cmp.Or(s.Seed, nodelib.Number(1))
	return &s
}

func documentWords(d model.Document) string {
	switch d := d.(type) {
	case *model.Library:
		return "the library " + plain(cmp.Or(d.Name, path.Base(d.Path)))
	case *model.Scenario:
		return "the scenario " + plain(cmp.Or(d.Title, path.Base(d.Path)))
	}
	return "the " + spaced(reflect.TypeOf(d).Elem().Name()) + " in " + plain(path.Base(d.File()))
}
