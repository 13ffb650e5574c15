// Package entityxml reads the blueprints and archetypes that component-based engines keep. It never writes them.
package entityxml

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

const enoughProblems = 100

type reader struct {
	document *model.Entities
	problems []model.Problem
}

// Read reads a *blueprints.xml or an *archetypes.xml. It returns a document or problems, never both.
// Whatever else the game keeps in the file is passed over.
func Read(file string, data []byte) (*model.Entities, []model.Problem) {
	roots, problem := xmltext.ParseAll(data, xmltext.Options{Lenient: true})
	if problem != nil {
		problem.File = file
		return nil, []model.Problem{*problem}
	}
	r := reader{document: &model.Entities{Path: file, Origin: &nodelib.Origin{Pos: roots[0].Pos}}}
	each(roots, []string{"entity"}, r.entity)
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	return r.document, nil
}

// each visits the outermost elements that have one of the tags, in any letter case and however they are grouped.
func each(elements []*xmltext.Element, tags []string, visit func(*xmltext.Element)) {
	for _, e := range elements {
		if slices.Contains(tags, strings.ToLower(e.Name)) {
			visit(e)
		} else {
			each(e.Children, tags, visit)
		}
	}
}

func (r *reader) entity(element *xmltext.Element) {
	e := model.Entity{Name: r.name(element, "type"), Origin: &nodelib.Origin{Pos: element.Pos}}
	place := func(key string, part *xmltext.Element) {
		e.Origin.Keys = append(e.Origin.Keys, nodelib.KeyPos{Key: key, Pos: part.Pos})
	}
	each(element.Children, []string{"component", "comp"}, func(part *xmltext.Element) {
		place("components."+strconv.Itoa(len(e.Components)), part)
		e.Components = append(e.Components, r.name(part, "type"))
	})
	each(element.Children, []string{"attrib"}, func(part *xmltext.Element) {
		name := r.name(part, "name")
		text, given := attribute(part, "value")
		if !given {
			text = strings.TrimSpace(part.Text)
		}
		place("attributes."+name, part)
		// XML has only text; a limit reads it as the kind of value that it is compared with.
		e.Attributes = append(e.Attributes, nodelib.Setting{Name: name, Value: nodelib.Text(text)})
	})
	r.document.List = append(r.document.List, e)
}

func attribute(e *xmltext.Element, name string) (value string, given bool) {
	for _, a := range e.Attrs {
		if strings.EqualFold(a.Name, name) && a.Prefix == "" {
			return strings.TrimSpace(a.Value), true
		}
	}
	return "", false
}

func (r *reader) name(e *xmltext.Element, key string) string {
	name, _ := attribute(e, key)
	if name == "" && len(r.problems) < enoughProblems {
		r.problems = append(r.problems, model.Problem{File: r.document.Path, Pos: e.Pos, Severity: model.Error, Code: "name-missing",
			Message: fmt.Sprintf(`this <%s> has no %s: write it as <%[1]s %[2]s="NAME">`, e.Name, key)})
	}
	return name
}
