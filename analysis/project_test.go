package analysis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/serialize"
)

// files are a project's documents by name, each without its first line, the format version.
type files map[string]string

const library = `library: game
actions:
  - {name: Walk, params: [{name: gait, type: enum, values: [slow, fast], default: slow}]}
  - {name: Shoot}
  - {name: Bark, all_levels: true}
conditions:
  - {name: Hurt}
  - {name: Below, params: [{name: share, type: int, min: 0, max: 100}]}
  - {name: Secret, all_levels: false}
`

// project adds some files to a sound project, or puts them in place of its own.
func project(changed files) *model.Project {
	p := model.NewProject("/game")
	for _, set := range []files{{
		"game.nodes.yaml":  library,
		"base.tree.yaml":   "tree: base\nroot: {type: selector, children: [{type: Bark}, {branch: COVER, type: Walk}, {branch: ATTACK, type: Shoot}]}",
		"other.tree.yaml":  "tree: other\nroot: {type: selector, children: [{branch: FLEE, type: Walk}]}",
		"coward.tree.yaml": "tree: coward\nover: base\nroot: {type: hold_hint, with: {name: COVER}}",
	}, changed} {
		for file, text := range set {
			p = p.With(serialize.Decode(file, []byte("hebt: 1\n"+text+"\n")))
		}
	}
	return p
}

// summary gives each problem as "file code key", with a question mark after the code of a warning.
func summary(problems []model.Problem) string {
	var lines []string
	for _, p := range problems {
		stem, _, _ := strings.Cut(p.File, ".")
		if p.Severity == model.Warning {
			p.Code += "?"
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprint(stem, " ", p.Code, " ", p.Key)))
	}
	return strings.Join(lines, "; ")
}

type example struct {
	files files
	want  string
}

// isAboutConduct picks the warnings about how a sound tree would run, which have tests of their own.
func isAboutConduct(p model.Problem) bool {
	return slices.Contains([]string{hintNotHeld, hintStuck, hintNoEffect, hintConflict, hintSimilar, checkInParallel, unreachable}, p.Code)
}

func expect(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		problems := slices.DeleteFunc(Check(project(e.files)), isAboutConduct)
		if got := summary(problems); got != e.want {
			t.Errorf("%q\n got %s\nwant %s\n%v", e.files, got, e.want, problems)
		}
		if slices.ContainsFunc(problems, func(p model.Problem) bool {
			return p.Pos.Line == 0 || !strings.Contains(p.Message, ": ") || strings.Contains(p.Message, "%!")
		}) {
			t.Errorf("a problem lacks its place or its remedy: %v", problems)
		}
	}
}

func tree(text string) files     { return files{"t.tree.yaml": "tree: t\n" + text} }
func root(node string) files     { return tree("root: " + node) }
func hintRoot(node string) files { return tree("over: base\nroot: " + node) }

func (f files) and(file, text string) files {
	f[file] = text
	return f
}

func (f files) andTree(name, text string) files {
	return f.and(name+".tree.yaml", "tree: "+name+"\n"+text)
}

func runs(name string) string { return "{type: subtree, with: {tree: " + name + "}}" }
