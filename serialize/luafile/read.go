package luafile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/textfile"
)

const maxScriptSize = 64 << 20

var startsBehaviour = regexp.MustCompile(`(?m)(^|[;\r]|\]\])[ \t]*startBehaviour\s*\(`)

// Recognises reports whether data is a script that builds a behaviour.
func Recognises(data []byte) bool {
	text, err := textfile.Decode(data)
	if err != nil {
		return false
	}
	text = bytes.TrimSpace(text)
	return bytes.Contains(text, []byte("startBehaviour")) && !strings.ContainsRune("<{[", rune(text[0])) && startsBehaviour.Match(text)
}

// Read is the exchange.Reader of scripts. It parses their calls, and runs nothing.
func Read(ctx context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	imported, err := read(ctx, source)
	if err = cmp.Or(ctx.Err(), err); err == nil {
		return imported, nil
	}
	refused := &refusal{code: "import-lua", message: "the import was stopped: " + err.Error()}
	errors.As(err, &refused)
	return nil, []model.Problem{{File: source.Path, Pos: refused.pos, Severity: model.Error, Code: refused.code, Message: refused.message}}
}

func parseSource(ctx context.Context, source exchange.Source) (*entries, []*behaviour, error) {
	if len(source.Data) > maxScriptSize {
		return nil, nil, refuse(nodelib.Pos{Line: 1, Column: 1}, "the script is larger than 64 MB: split it")
	}
	text, err := textfile.Decode(source.Data)
	if fault := (*textfile.Error)(nil); errors.As(err, &fault) {
		return nil, nil, refuse(nodelib.Pos{Line: fault.Line, Column: fault.Column}, "%s", fault.Message)
	}
	text = textfile.ToLF(text)
	p := newParser(ctx, text, source.Known.Catalog())
	behaviours, err := p.script()
	if refused := (*refusal)(nil); errors.As(err, &refused) {
		refused.pos = p.inCharacters(refused.pos)
	}
	if line := textfile.ConflictLine(text); err != nil && line > 0 {
		err = refuse(nodelib.Pos{Line: line, Column: 1}, "a merge conflict starts here: resolve it, and remove its markers")
	}
	return p.entries, behaviours, err
}

func read(ctx context.Context, source exchange.Source) (*exchange.Imported, error) {
	e, behaviours, err := parseSource(ctx, source)
	if err != nil {
		return nil, err
	}
	b := &builder{entries: e, ctx: ctx, project: source.Known, names: map[string]bool{},
		signatures: map[string]string{}, filled: map[string]*subtree{}, numbered: map[string]int{}}
	imported := &exchange.Imported{Format: "HeBT Lua script", Library: e.library(exchange.NameOf(source.Path))}
	for _, of := range behaviours {
		imported.Trees = append(imported.Trees, &model.Tree{Name: b.nameFor(of, exchange.NameOf(source.Path))})
	}
	var stack []pushed
	for i, of := range behaviours {
		t := imported.Trees[i]
		if t.Over, err = b.over(of, t.Name, source.Over, stack); err != nil {
			return nil, err
		}
		if err := b.behaviour(of, t); err != nil {
			return nil, err
		}
		stack = append(stack, pushed{t.Name, exposedBy(of.root, textsOf(of.head.list("hints")))})
	}
	if first := imported.Trees[0]; source.Over != "" && !first.IsHint() {
		b.note(behaviours[0].pos, "%q sends no hints, so it is a base tree and not over %q", first.Name, source.Over)
	}
	b.shareWithHintTrees(behaviours, imported.Trees)
	imported.Trees, imported.Notes = append(imported.Trees, b.subtrees...), b.notes
	for i := range imported.Notes {
		imported.Notes[i].File = source.Path
	}
	slices.SortStableFunc(imported.Notes, func(a, b model.Problem) int { return a.Pos.Line - b.Pos.Line })
	return imported, nil
}

func (b *builder) nameFor(of *behaviour, stem string) string {
	if remarked := of.head.text("name"); strings.TrimSpace(remarked) != "" {
		stem = remarked
	}
	name := stem
	for b.names[name] {
		b.numbered[stem]++
		name = numbered(stem, b.numbered[stem]+1)
	}
	b.names[name] = true
	return name
}

func (b *builder) behaviour(of *behaviour, t *model.Tree) error {
	switch pace := cmp.Or(of.head.text("pace"), model.Stepwise); pace {
	case model.Stepwise:
		t.Pace = pace
	case model.Eager:
	default:
		return refuse(of.pos, `the remark above gives the pace %q: make it "eager" or "stepwise"`, pace)
	}
	params, err := paramsOf(as[table](of.head.get("params")), of.pos)
	if err != nil {
		return err
	}
	g := b.grow(t, t, params, of.root)
	for _, name := range g.undeclared {
		b.note(of.pos, "no remark describes the parameter %q of %q: give it its type and default", name, t.Name)
	}
	g.expose(textsOf(of.head.list("hints")))
	return nil
}

// shareWithHintTrees allows the new entries that hint trees use in them.
func (b *builder) shareWithHintTrees(behaviours []*behaviour, trees []*model.Tree) {
	used := map[*nodelib.Descriptor]bool{}
	for i, of := range behaviours {
		for d := range of.entries {
			used[d] = used[d] || trees[i].IsHint()
		}
	}
	for _, d := range b.made {
		if used[d] {
			d.Levels = nodelib.AllLevels
		}
	}
}
