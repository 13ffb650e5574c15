package analysis

import (
	"regexp"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const (
	libraryFields   = "hebt library doc actions conditions composites decorators components keys builtins"
	entryFields     = "name label group doc params all_levels preview lua foreign start end as pattern with"
	componentFields = "name performs needs limits"
	limitFields     = "action param op attribute"
)

func checkLibraries(p *model.Project, types *types) []model.Problem {
	var problems []model.Problem
	entryFile, keyFile := map[*nodelib.Descriptor]string{}, map[string]string{}
	components := newComponentCheck(p, types)
	for _, l := range p.Libraries() {
		at := site{problems: &problems, file: l.Path, origin: l.Origin}
		at.unknownFields(libraryFields)
		itemIDs := map[string]*nodelib.Descriptor{}
		visit := func(section string, d *nodelib.Descriptor) site {
			entry := at.within(section+"."+d.Name, d.Origin)
			entry.unknownFields(entryFields)
			if first := itemIDs[d.ItemID]; first != nil && d.ItemID != "" {
				entry.fail("id", idDuplicate, "%q has the id %s too, so a tree cannot tell them apart: give this one another", first.Title(), d.ItemID)
			}
			itemIDs[d.ItemID] = d
			return entry
		}
		for _, d := range l.Builtins {
			if entry := visit("builtins", d); types.Builtin(d.Name) == nil {
				var names []string
				for _, builtin := range nodelib.Builtins() {
					names = append(names, builtin.Name)
				}
				entry.fail("name", typeUnknown, "there is no built-in called %q%s: correct it, or remove the entry", d.Name, nodelib.DidYouMean(d.Name, names))
			}
		}
		for _, d := range l.Entries {
			entryFile[d] = l.Path
			entry := visit(sectionOf(d.Kind), d)
			switch first := types.Lookup(d.Name, d.Kind.InCondition()); {
			case strings.TrimSpace(d.Name) == "":
				entry.fail("name", nameMissing, "this entry has no name: give it one")
			case types.Builtin(d.Name) != nil:
				entry.fail("name", nameReserved, "%q is the name of a built-in: rename this entry", d.Name)
			case first != d:
				entry.fail("name", nameDuplicate, "%q is declared already (%s): rename one, or remove it", d.Name, place(entryFile[first], first.Origin))
			}
			checkDeclarations(entry, "params", d.Params)
			checkPreview(entry, d, types)
			checkLua(entry, d)
		}
		checkDeclarations(at, "keys", l.Keys)
		for i, key := range l.Keys {
			// Two libraries may both describe a key that they share, as long as they agree.
			if first := types.keys[key.Name]; keyFile[key.Name] == "" {
				keyFile[key.Name] = l.Path
			} else if keyFile[key.Name] != l.Path && first.Type != key.Type {
				at.within(indexed("keys", i), key.Origin).fail("name", nameDuplicate,
					"the key %q is declared already, with another type (%s): make them agree, or rename one", key.Name, place(keyFile[key.Name], first.Origin))
			}
		}
		for _, c := range l.Components {
			components.check(at.within("components."+c.Name, c.Origin), c)
		}
	}
	return problems
}

func sectionOf(kind nodelib.Kind) string {
	switch kind {
	case nodelib.Action:
		return "actions"
	case nodelib.Composite:
		return "composites"
	case nodelib.Decorator:
		return "decorators"
	}
	return "conditions"
}

func checkPreview(at site, d *nodelib.Descriptor, types *types) {
	preview := d.Preview
	switch d.Kind {
	case nodelib.Action:
		if preview.Holds.Given() || preview.As != "" {
			at.fail("preview", previewInvalid, "the preview of an action is a stand-in: write it as {ticks: 3, result: success}")
		}
		types.checkStandIn(at, "preview", preview.StandIn)
	case nodelib.Condition:
		if preview.StandIn != nil || preview.As != "" {
			at.fail("preview", previewInvalid, "the preview of a condition is its value: write true or false")
		}
		at.value("preview", previewInvalid, "the preview of a condition", nodelib.Param{Type: nodelib.TypeBool}, preview.Holds)
	default:
		if preview.StandIn != nil || preview.Holds.Given() {
			at.fail("preview", previewInvalid, "the preview of a composite or a decorator is the built-in that comes nearest: write it as {as: sequence}")
		}
		if preview.As == "" {
			return
		}
		var alike []string
		for _, builtin := range types.All() {
			// One child suits a composite as well as a decorator.
			if builtin.Builtin && (builtin.Kind == d.Kind || builtin.Kind == nodelib.Composite) {
				alike = append(alike, builtin.Name)
			}
		}
		at.value("preview.as", previewInvalid, "the built-in to preview it as", oneOf(alike...), nodelib.Text(preview.As))
		checkRefinement(at, d, types)
	}
}

var placeholder = regexp.MustCompile(`\{\{|\{(\d+)(:[^{}]*)?\}`)

func checkLua(at site, d *nodelib.Descriptor) {
	for _, part := range [...]struct{ key, text string }{{"lua.start", d.Lua.Start}, {"lua.end", d.Lua.End}} {
		for _, match := range placeholder.FindAllStringSubmatch(part.text, -1) {
			if i, err := strconv.Atoi(match[1]); match[1] != "" && (err != nil || i >= len(d.Params)) {
				at.warn(part.key, luaInvalid, "%s stands for no parameter, as %q has %d and the first is {0}: correct it, or it cannot be exported as Lua",
					match[0], d.Name, len(d.Params))
				break
			}
		}
	}
}
