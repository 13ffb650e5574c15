package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"hebt/compile"
	"hebt/diagram/picture"
	"hebt/engine"
	"hebt/model"
	"hebt/serialize/luafile"
)

// encode makes the content of a file. Unless it is a picture, its tree or project has no errors.
func (j *job) encode(format model.ExportFormat, f file, dark bool) ([]byte, error) {
	switch format.Name {
	case "json":
		return j.encodeBundle(f.tree)
	case "lua":
		j.notePatterns(f.tree)
		return encodeLua(j.project, f.tree)
	}
	fonts, err := j.fonts()
	if err != nil {
		return nil, err
	}
	drawn := picture.New(fonts, j.project, f.tree, picture.Options{Dark: dark, Problems: j.problems})
	if format.Name == "svg" {
		return drawn.SVG(), nil
	}
	if scale := drawn.Scale(); scale < picture.FullScale {
		j.note(model.Problem{File: f.tree.Path, Severity: model.Warning, Code: "picture-shrunk", Message: fmt.Sprintf(
			"the tree is too large for a PNG at full size, so it is drawn at %.0f%% of that: export it as SVG to keep every detail", 100*scale/picture.FullScale)})
	}
	return drawn.PNG()
}

func (j *job) encodeBundle(t *model.Tree) ([]byte, error) {
	p := j.project
	var bundle *engine.Bundle
	var err error
	if t == nil {
		bundle, err = compile.Project(p)
	} else {
		bundle, err = compile.Trees(p, t.Name)
	}
	if err != nil {
		return nil, refusalOf(err)
	}
	for _, compiled := range bundle.Trees {
		j.noteApproximations(p.Tree(compiled.Name), compiled.Root)
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(bundle)
	return text.Bytes(), err
}

func (j *job) noteApproximations(t *model.Tree, n *engine.Node) {
	if n == nil {
		return
	}
	if n.Approximates != "" {
		warning := model.Problem{File: t.Path, Severity: model.Warning, Code: "node-approximated", Node: model.ID(n.ID), Message: fmt.Sprintf(
			"only another runtime has %q, so the bundle runs %q in its place: check that this is near enough, or use a built-in node", n.Approximates, n.Type)}
		if source := t.Node(warning.Node); source != nil {
			warning.Pos = source.Origin.At("type")
		}
		j.note(warning)
	}
	for _, child := range n.Children {
		j.noteApproximations(t, child)
	}
}

// refusalOf places what the checks allow and a runtime cannot run, such as a composite of another engine's.
func refusalOf(err error) error {
	faults := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		faults = joined.Unwrap()
	}
	var refused Refused
	for _, fault := range faults {
		placed, ok := errors.AsType[*compile.Error](fault)
		if !ok || placed.File == "" {
			return err
		}
		refused.Problems = append(refused.Problems, model.Problem{File: placed.File, Pos: placed.Pos, Severity: model.Error,
			Code: "cannot-run", Message: placed.LoadError.Error(), Node: model.ID(placed.ID)})
	}
	return &refused
}

// notePatterns warns of the types that the preview plays in a way of which a script says nothing.
func (j *job) notePatterns(main *model.Tree) {
	told := map[string]bool{}
	for _, t := range j.project.WithSubtrees(main) {
		for n := range t.All() {
			if d := j.project.Catalog().Node(n.Type); d != nil && !told[d.Name] && (d.Preview.Pattern != "" || len(d.Preview.With) > 0) {
				told[d.Name] = true
				j.note(model.Problem{File: t.Path, Pos: n.Origin.At("type"), Node: n.ID, Severity: model.Warning, Code: "export-approximate", Message: fmt.Sprintf(
					"a script only names %q, and cannot hold how the preview plays it, so it will not run as the preview does: "+
						"implement it in the game, or export a JSON bundle, which does", d.Name)})
			}
		}
	}
}

func encodeLua(p *model.Project, t *model.Tree) ([]byte, error) {
	script, err := luafile.EncodeTree(p, t)
	if placed, ok := errors.AsType[*luafile.Error](err); ok {
		return nil, &Refused{[]model.Problem{placed.Problem}}
	}
	return script, err
}
