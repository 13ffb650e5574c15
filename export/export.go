// Package export writes a project's trees in the formats that games and other tools read.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"hebt/analysis"
	"hebt/model"
	"hebt/nodelib"
)

// Standard is the Out that means a request's Stdout.
const Standard = "-"

// Request says what to export, and where to.
type Request struct {
	Format string // the Name of one of Formats
	// Out is a file for one tree or for a OneFile format, and else a folder. A relative path starts at the current folder.
	Out    string
	Tree   string // a tree's name, or empty for the whole project
	Stdout io.Writer
}

// Refused is the error for trees that have errors. Nothing has been written.
type Refused struct{ Problems []model.Problem }

func (r *Refused) Error() string {
	if len(r.Problems) == 1 {
		return "nothing was exported, as there is an error: mend it and export again"
	}
	return fmt.Sprintf("nothing was exported, as there are %d errors: mend them and export again", len(r.Problems))
}

// Validate says what is wrong with a request whatever the project, if anything is.
func (r Request) Validate() error {
	_, err := r.format()
	return err
}

func (r Request) format() (Format, error) {
	var names []string
	for _, f := range Formats() {
		if names = append(names, f.Name); f.Name != r.Format {
			continue
		}
		switch {
		case r.Out == "":
			return f, errors.New("there is nowhere to export to: name a file or a folder")
		case r.Out == Standard && r.Stdout == nil:
			return f, errors.New("there is no standard output here: name a file")
		case r.Out == Standard && r.Tree == "" && !f.OneFile:
			return f, fmt.Errorf("a project makes one %s file for each tree, so it cannot go to standard output: name a folder, or export one tree", f.Name)
		}
		return f, nil
	}
	return Format{}, fmt.Errorf("there is no format %q%s: choose from %s", r.Format, nodelib.DidYouMean(r.Format, names), strings.Join(names, ", "))
}

// Write carries out a request and returns the paths of the files that it wrote. Every file is made before
// the first is written, and each is written whole. Errors in the trees, or in what they use, give a *Refused.
func Write(ctx context.Context, p *model.Project, r Request) (written []string, err error) {
	format, err := r.format()
	if err != nil {
		return nil, err
	}
	tree := p.Tree(r.Tree)
	if r.Tree == "" {
		tree = nil
	} else if tree == nil {
		return nil, fmt.Errorf("there is no tree called %q%s: choose one of the project's trees", r.Tree, nodelib.DidYouMean(r.Tree, p.TreeNames()))
	}
	if obstacles := errorsIn(p, tree); len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	if len(p.Trees()) == 0 {
		return nil, errors.New("the project has no trees to export: add one")
	}
	files := []file{{path: r.Out, tree: tree}}
	if tree == nil && !format.OneFile {
		files = filesIn(r.Out, p.Trees(), format.Extension)
	}
	for i := range files {
		if files[i].content, err = format.encode(p, files[i].tree); err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if r.Out == Standard {
		_, err := r.Stdout.Write(files[0].content)
		return nil, err
	}
	return writeAll(p, files)
}

// errorsIn returns the errors that bear on a tree or, for none, on anything but the scenarios, which no export holds.
func errorsIn(p *model.Project, tree *model.Tree) []model.Problem {
	var files []string
	for _, d := range p.Documents() {
		_, isScenario := d.(*model.Scenario)
		if _, isBroken := d.(*model.Broken); isBroken {
			isScenario = strings.Contains(strings.ToLower(filepath.Base(d.File())), ".scenario.")
		}
		if tree == nil && !isScenario || d == model.Document(tree) {
			files = append(files, d.File())
		}
	}
	return slices.DeleteFunc(analysis.Affecting(p, analysis.Check(p), files...), func(p model.Problem) bool { return p.Severity != model.Error })
}
