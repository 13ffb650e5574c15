package analysis

import (
	"path"
	"slices"
	"strings"

	"hebt/analysis/entity"
	"hebt/model"
	"hebt/prose"
)

const (
	entitiesFields = "hebt entities"
	entityFields   = "name components attributes"
)

// CheckFor is Check with one entity tested in place of those that the trees are for. It is tested on the
// top-level trees that are in some files or run a tree in them or, given no files, on all.
func CheckFor(p *model.Project, e *model.Entity, files ...string) []model.Problem {
	var roots []*model.Tree
	for _, t := range entity.TopLevel(p) {
		if len(files) == 0 || slices.ContainsFunc(p.WithSubtrees(t), func(run *model.Tree) bool { return slices.Contains(files, run.Path) }) {
			roots = append(roots, t)
		}
	}
	return CheckOn(p, e, WithTreesBelow(p, roots))
}

// CheckOn is CheckFor on just these trees, whether or not others run them.
func CheckOn(p *model.Project, e *model.Entity, roots []*model.Tree) []model.Problem {
	problems := slices.DeleteFunc(Check(p), func(problem model.Problem) bool {
		return slices.Contains([]string{entity.CodeCannot, entity.CodeHint, entity.CodeUnjudged}, problem.Code) ||
			problem.Code == entityUnknown && problem.File != model.SettingsFile
	})
	if attributesUnread(p) {
		return problems
	}
	return sorted(append(problems, entity.NewJudge(p, e).Problems(roots...)...))
}

// WithTreesBelow returns some trees and all that they are over, however indirectly, each once.
func WithTreesBelow(p *model.Project, trees []*model.Tree) []*model.Tree {
	trees = slices.Clone(trees)
	for i := 0; i < len(trees); i++ {
		for _, name := range trees[i].Over {
			if below := p.Tree(name); below != nil && !slices.Contains(trees, below) {
				trees = append(trees, below)
			}
		}
	}
	return trees
}

func (r *run) checkEntities() {
	r.checkEntityFiles()
	meant := map[string][]*model.Tree{}
	names := r.project.EntityNames()
	for _, t := range r.trees {
		for i, name := range t.For {
			if slices.Contains(names, name) {
				meant[name] = append(meant[name], t)
			} else if problem, near := r.unknownEntity(r.atTree(t), indexed("for", i), name); near != "" {
				fixName(problem, name, near, func(t *model.Tree) *[]string { return &t.For })
			}
		}
	}
	for _, e := range r.project.Entities() {
		if len(meant[e.Name]) == 0 || attributesUnread(r.project) {
			continue
		}
		judge := entity.NewJudge(r.project, e)
		problems := judge.Verdict(entity.Outermost(r.project, meant[e.Name])...).Problems()
		for _, t := range r.trees {
			if below := r.runBelow(t, e.Name); len(below) > 0 {
				problems = append(problems, judge.HintProblems(t, below...)...)
			}
		}
		r.problems = append(r.problems, entity.Distinct(problems)...)
	}
}

// runBelow returns those of the trees under a hint tree that an entity runs. The entities of a hint tree over
// one tree run that too; those of a commander over several do not.
func (r *run) runBelow(t *model.Tree, name string) []string {
	return slices.DeleteFunc(slices.Clone(t.Over), func(over string) bool {
		below := r.project.Tree(over)
		if below != nil && len(t.For) > 0 && (len(t.Over) == 1 || len(below.For) == 0) {
			return !slices.Contains(t.For, name)
		}
		return below == nil || !slices.Contains(below.For, name)
	})
}

// UnreadEntities returns the files of entities that cannot be read, and so may hold any entity or attribute.
func UnreadEntities(p *model.Project) []*model.Broken {
	return slices.DeleteFunc(p.BrokenFiles(), func(b *model.Broken) bool { return !model.IsEntityFile(b.Path) })
}

// attributesUnread reports whether a verdict would blame entities for lacking what a broken file may give them.
func attributesUnread(p *model.Project) bool {
	return slices.ContainsFunc(UnreadEntities(p), func(b *model.Broken) bool { return strings.EqualFold(path.Ext(b.Path), ".xml") })
}

// unknownEntity reports a name that no entity has, unless a file that cannot be read may have it.
func (r *run) unknownEntity(at site, key, name string) (problem *model.Problem, meant string) {
	if len(UnreadEntities(r.project)) > 0 {
		return nil, ""
	}
	meant = newRunSuggester(r.project.EntityNames()).nearest(name)
	return at.fail(key, entityUnknown, "there is no entity called %q%s: correct it, or add it to a *%s or to the game's blueprints.xml",
		name, prose.Meant(meant), model.EntitiesSuffix), meant
}

func (r *run) checkEntityFiles() {
	files := r.project.EntityFiles()
	if len(files) == 0 {
		return
	}
	components := componentNames(r.project)
	first := map[bool]map[string]string{false: {}, true: {}} // where each archetype, and each other entity, is declared
	var built []string
	for _, d := range files {
		for _, e := range d.List {
			if !d.Archetypes() {
				built = append(built, e.Name)
			}
		}
	}
	builtNames, componentsNear := newRunSuggester(built), newRunSuggester(components)
	for _, d := range files {
		file := r.at(d.Path, d.Origin, "")
		file.unknownFields(entitiesFields)
		file.inert = d.XML() // The game runs with its own files as they are.
		for i, e := range d.List {
			at := file.within(indexed("entities", i), e.Origin)
			at.unknownFields(entityFields)
			switch declared := first[d.Archetypes()]; {
			case strings.TrimSpace(e.Name) == "":
				at.fail("name", nameMissing, "this entity has no name: give it one")
			case declared[e.Name] != "":
				at.fail("name", nameDuplicate, "the entity %q is declared already (%s), and only that one counts: rename one, or remove it", e.Name, declared[e.Name])
			default:
				declared[e.Name] = place(d.Path, e.Origin)
				if d.Archetypes() && !slices.Contains(built, e.Name) && len(UnreadEntities(r.project)) == 0 {
					at.warn("name", blueprintMissing, "the archetype %q has no blueprint%s, so it has no components: correct its type, or add it to the blueprints",
						e.Name, prose.Meant(builtNames.nearest(e.Name)))
				}
			}
			r.checkEntity(at, e, d.XML(), components, componentsNear)
		}
	}
}

func (r *run) checkEntity(at site, e model.Entity, inXML bool, components []string, near *suggester) {
	for i, name := range e.Components {
		// A game has many components that no tree needs, so in its own files only a slip of case is suspect.
		suspect := !inXML || slices.ContainsFunc(components, func(known string) bool { return strings.EqualFold(known, name) })
		if suspect && !r.types.partial && !slices.Contains(components, name) {
			at.warn(indexed("components", i), componentUnknown, "no library has the component %q%s, so it does nothing: correct it, or add it to a library's components",
				name, prose.Meant(near.nearest(name)))
		}
	}
	seen := map[string]bool{}
	for _, s := range e.Attributes {
		if seen[s.Name] {
			at.warn("attributes."+s.Name, nameDuplicate, "%s has the attribute %q twice, and the first counts: remove one", e.Name, s.Name)
		}
		seen[s.Name] = true
	}
}
