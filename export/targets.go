package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize/safefile"
)

// ErrNoTargets is the error of WriteTargets for a project that keeps none.
var ErrNoTargets = errors.New("the project has no export targets")

var errWrittenTwice = errors.New("two export targets write it: change or remove one of them")

// WriteTargets is Write for every target in a project's settings. If any is refused, nothing is written.
func WriteTargets(ctx context.Context, p *model.Project) (Result, error) {
	if broken, ok := p.Document(model.SettingsFile).(*model.Broken); ok {
		return Result{}, &Refused{broken.Problems}
	}
	if len(p.Settings().Exports) == 0 {
		return Result{}, ErrNoTargets
	}
	j := newJob(p)
	var obstacles []model.Problem
	for _, problem := range j.problems {
		switch {
		case !isAboutTarget(problem):
		case problem.Severity == model.Error:
			obstacles = append(obstacles, problem)
		default:
			j.note(problem)
		}
	}
	if len(obstacles) > 0 {
		return Result{}, &Refused{obstacles}
	}
	files, err := j.prepareTargets(ctx)
	if err != nil {
		return Result{}, err
	}
	written, err := writeAll(p, files)
	return Result{written, j.noted}, err
}

func isAboutTarget(p model.Problem) bool {
	return p.File == model.SettingsFile && strings.HasPrefix(p.Key, "exports.")
}

func (j *job) prepareTargets(ctx context.Context) (all []file, err error) {
	var obstacles []model.Problem
	taken := map[string]bool{}
	for _, target := range j.project.Settings().Exports {
		if f, _ := model.ExportFormatNamed(target.Format); !f.MakesFolderAt(target.Tree, target.Out) && !f.Fits(target.Out) {
			return nil, fmt.Errorf("the export target %q does not end in %s, and a target writes no other kind of file: name a %[2]s file", target.Out, f.Extension)
		}
		files, err := j.prepare(ctx, Request{Format: target.Format, Out: j.project.Place(target.Out), Tree: target.Tree, Entity: target.Entity, Dark: target.Dark})
		if refused, ok := errors.AsType[*Refused](err); ok {
			obstacles = append(obstacles, slices.DeleteFunc(refused.Problems, func(p model.Problem) bool { return slices.Contains(obstacles, p) })...)
		} else if err != nil {
			return nil, err
		}
		for _, f := range files {
			if taken[strings.ToLower(f.path)] {
				return nil, &safefile.Error{Verb: "export to", Path: f.path, Err: errWrittenTwice}
			}
			taken[strings.ToLower(f.path)] = true
		}
		all = append(all, files...)
	}
	if len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	return all, nil
}
