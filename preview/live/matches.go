package live

import (
	"slices"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
)

// Match is how one of a game's trees stands to the project's.
type Match int

// The matches.
const (
	// Same: the file runs as the game's tree does, with the same ids.
	Same Match = iota
	Differs
	NoFile
	NotInGame
)

// Matches compares each tree of the game and of the project, which may be nil, by the game's names. It compiles, so
// it is not for the UI thread.
func (g *Game) Matches(p *model.Project) map[string]Match {
	matches, trees := map[string]Match{}, forestOf(g.Bundle)
	if p == nil {
		p = model.NewProject("")
	}
	for _, name := range p.TreeNames() {
		matches[name] = NotInGame
	}
	whole, _ := compile.Project(p) // If some tree has a fault, each is compiled alone.
	files := forestOf(whole)
	for name, running := range trees {
		original, compiled := trees.original(name), whole
		if p.Tree(original) == nil {
			matches[name] = NoFile
			continue
		}
		if whole == nil {
			compiled, _ = compileApart(p, original) // A file that does not compile differs from any that runs.
			files = forestOf(compiled)
		}
		// A subtree is judged by itself, and so are the hints that it lends.
		file := files[original]
		file.Hints, file.Over = running.Hints, without(file.Over, func(below string) bool { return !trees.has(below) })
		matches[name] = Differs
		if compiled != nil && alike(file, relinked(running, trees.original)) && sameDefaults(file, compiled, g.Bundle) {
			matches[name] = Same
		}
	}
	return matches
}

// sameDefaults reports whether the values that a tree leaves out are the same in two bundles.
func sameDefaults(t engine.Tree, a, b *engine.Bundle) bool {
	same := true
	walk(t.Root, func(n *engine.Node, inCondition bool) {
		left := func(in *engine.Bundle) (defaults []engine.Value) {
			all := *signaturesOf(in, inCondition)
			if i := signatureIndex(all, n.Type); i >= 0 {
				for _, p := range all[i].Params {
					if _, given := n.With[p.Name]; !given {
						defaults = append(defaults, p.Default)
					}
				}
			}
			return defaults
		}
		same = same && slices.Equal(left(a), left(b))
	}, false)
	return same
}
