// Package export writes a project's trees in the formats that games, other tools and people read.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hebt/analysis"
	"hebt/diagram/picture"
	"hebt/model"
	"hebt/nodelib"
)

// Standard is the Out that means a request's Stdout.
const Standard = "-"

// Request says what to export, and where to.
type Request struct {
	Format string // the Name of one of model.ExportFormats
	// Out is a file or a folder, as the format's MakesFolderAt says. A relative path starts at the current folder.
	Out    string
	Tree   string // a tree's name, or empty for the whole project
	Entity string // if it is given, errors for it refuse the export, and its warned branches are left out
	Dark   bool   // for a picture
	Stdout io.Writer
}

// Result is what an export did.
type Result struct {
	Written []string // the paths of the files
	// Problems did not stop it: those of the trees in pictures and in other editors' files, and what a format could not keep.
	Problems []model.Problem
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

func (r Request) format() (model.ExportFormat, error) {
	f, known := model.ExportFormatNamed(r.Format)
	switch names := model.ExportFormatNames(); {
	case !known:
		return f, fmt.Errorf("there is no format %q%s: choose from %s", r.Format, nodelib.DidYouMean(r.Format, names), strings.Join(names, ", "))
	case r.Out == "":
		return f, errors.New("there is nowhere to export to: name a file or a folder")
	case r.Out == Standard && r.Stdout == nil:
		return f, errors.New("there is no standard output here: name a file")
	case r.Out == Standard && f.MakesFolderAt(r.Tree, r.Out):
		return f, fmt.Errorf("a project makes one %s file for each tree, so it cannot go to standard output: name a folder, or export one tree", f.Name)
	}
	return f, nil
}

// Write carries out a request. Every file is made before the first is written, and each is written whole.
// Errors in the trees, or in what they use, give a *Refused; only a file that cannot be read stops a picture,
// and another editor's format is written with whatever errors it can hold.
func Write(ctx context.Context, p *model.Project, r Request) (Result, error) {
	j := newJob(p)
	files, err := j.prepare(ctx, r)
	if err != nil {
		return Result{}, err
	}
	if r.Out == Standard {
		_, err = r.Stdout.Write(files[0].content)
		return Result{Problems: j.noted}, err
	}
	written, err := writeAll(p, files)
	return Result{written, j.noted}, err
}

// job is what the requests of one export share.
type job struct {
	project  *model.Project
	problems []model.Problem // all of the project's
	fonts    func() (*picture.Fonts, error)
	noted    []model.Problem
	isNoted  map[model.Problem]bool
}

func newJob(p *model.Project) *job {
	return &job{project: p, problems: analysis.Check(p), fonts: sync.OnceValues(picture.NewFonts), isNoted: map[model.Problem]bool{}}
}

func (j *job) note(problems ...model.Problem) {
	for _, problem := range problems {
		if !j.isNoted[problem] {
			j.isNoted[problem], j.noted = true, append(j.noted, problem)
		}
	}
}

// prepare returns the files of a request, and writes nothing.
func (j *job) prepare(ctx context.Context, r Request) ([]file, error) {
	p := j.project
	format, err := r.format()
	if err != nil {
		return nil, err
	}
	if r.Entity != "" {
		return j.prepareFor(ctx, r)
	}
	tree := p.Tree(r.Tree)
	if r.Tree == "" {
		tree = nil
	} else if tree == nil {
		return nil, fmt.Errorf("there is no tree called %q%s: choose one of the project's trees", r.Tree, nodelib.DidYouMean(r.Tree, p.TreeNames()))
	}
	if format.Exchange {
		return j.prepareExchange(ctx, format, r, tree)
	}
	var obstacles []model.Problem
	for _, problem := range j.problemsOf(tree) {
		_, unread := p.Document(problem.File).(*model.Broken)
		if problem.Severity == model.Error && (unread || !format.Picture) {
			obstacles = append(obstacles, problem)
		} else if format.Picture {
			j.note(problem)
		}
	}
	if len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	if len(p.Trees()) == 0 {
		return nil, errNoTrees
	}
	files := []file{{path: r.Out, tree: tree}}
	if format.MakesFolder(r.Tree) {
		files = filesIn(r.Out, p.Trees(), format.Extension)
	}
	for i := range files {
		if files[i].content, err = j.encode(format, files[i], r.Dark); err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// problemsOf returns the problems that bear on a tree or, for none, on anything but the scenarios, the
// entities and the targets, which no export holds.
func (j *job) problemsOf(tree *model.Tree) []model.Problem {
	var files []string
	for _, d := range j.project.Documents() {
		_, isScenario := d.(*model.Scenario)
		if _, isBroken := d.(*model.Broken); isBroken {
			isScenario = strings.Contains(strings.ToLower(filepath.Base(d.File())), ".scenario.")
		}
		if tree == nil && !isScenario && !model.IsEntityFile(d.File()) || d == model.Document(tree) {
			files = append(files, d.File())
		}
	}
	return slices.DeleteFunc(slices.Clone(analysis.Affecting(j.project, j.problems, files...)), isAboutTarget)
}
