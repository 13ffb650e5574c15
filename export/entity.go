package export

import (
	"context"
	"slices"

	"hebt/analysis"
	"hebt/analysis/entity"
	"hebt/model"
)

// prepareFor is prepare for a request that names an entity. It exports the project without the branches
// that the entity is warned of, and notes each.
func (j *job) prepareFor(ctx context.Context, r Request) ([]file, error) {
	p := j.project
	if unread := analysis.UnreadEntities(p); len(unread) > 0 {
		return nil, &Refused{unread[0].Problems}
	}
	e, err := entity.Named(p, r.Entity)
	if err != nil {
		return nil, err
	}
	roots := entity.TopLevel(p)
	if t := p.Tree(r.Tree); r.Tree != "" && t != nil {
		roots = []*model.Tree{t}
	}
	roots = analysis.WithTreesBelow(p, roots)
	problems := analysis.CheckOn(p, e, roots)
	var obstacles []model.Problem
	for _, problem := range problems {
		if isVerdict(problem) && problem.Severity == model.Error {
			obstacles = append(obstacles, problem)
		}
	}
	if len(obstacles) > 0 {
		return nil, &Refused{obstacles}
	}
	own := &job{project: entity.NewJudge(p, e).Pruned(roots...), problems: slices.DeleteFunc(slices.Clone(problems), isVerdict),
		fonts: j.fonts, isNoted: map[model.Problem]bool{}}
	r.Entity = ""
	files, err := own.prepare(ctx, r)
	if err == nil {
		j.note(slices.DeleteFunc(problems, func(p model.Problem) bool { return !isVerdict(p) })...)
		j.note(own.noted...)
	}
	return files, err
}

func isVerdict(p model.Problem) bool {
	return p.Code == entity.CodeCannot || p.Code == entity.CodeHint || p.Code == entity.CodeUnjudged
}
