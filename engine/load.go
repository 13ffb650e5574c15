package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// LoadError is one reason why a bundle was refused. [Load] joins all that it finds.
type LoadError struct {
	// Tree and ID name the place, as far as the fault has one.
	Tree, ID    string
	Type, Label string
	Message     string
}

// Error names the tree, the node and the fault.
func (e *LoadError) Error() string {
	switch {
	case e.Type != "" || e.ID != "":
		return fmt.Sprintf("tree %q, %s: %s", e.Tree, nodeName(e.Type, e.Label, e.ID), e.Message)
	case e.Tree != "":
		return fmt.Sprintf("tree %q: %s", e.Tree, e.Message)
	}
	return e.Message
}

// Parse loads a bundle from its JSON.
func Parse(data []byte) (*Program, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// The head is read alone first, since a newer version may give the rest any shape.
	var head struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, damaged(data, err)
	}
	if err := checkHead(head.Format, head.Version); err != nil {
		return nil, err
	}
	var b Bundle
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&b); err != nil {
		return nil, damaged(data, err)
	}
	return Load(&b)
}

func damaged(data []byte, err error) error {
	place := ""
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		place = fmt.Sprintf(" at line %d", 1+bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n")))
	}
	return fmt.Errorf("the bundle is damaged%s: %w; export it again", place, err)
}

func checkHead(format string, version int) error {
	switch {
	case format != BundleFormat || version < 1:
		return errors.New("this is not a HeBT bundle; make one with hebt export --format json")
	case version > BundleVersion:
		return fmt.Errorf("the bundle has version %d, and this runtime reads up to %d; update the runtime", version, BundleVersion)
	}
	return nil
}

// Load checks a bundle and makes a program of it. The program shares nothing with the bundle.
//
// For tools.
func Load(b *Bundle) (*Program, error) {
	if b == nil {
		return nil, errors.New("there is no bundle")
	}
	if err := checkHead(b.Format, b.Version); err != nil {
		return nil, err
	}
	if len(b.Trees) > MaxTrees {
		return nil, fmt.Errorf("the bundle has %d trees; at most %d are allowed", len(b.Trees), MaxTrees)
	}
	p := &Program{byName: map[string]*tree{}, actions: cloneSignatures(b.Actions), conditions: cloneSignatures(b.Conditions)}
	l := &loader{program: p, nodeTypes: builtinNodes(), testTypes: builtinTests()}
	l.declare(p.actions, l.nodeTypes, opAction, RoleAction)
	l.declare(p.conditions, l.testTypes, opCondition, RoleCondition)
	l.readTrees(b.Trees)
	l.readPresets(b.Presets)
	if len(l.faults) == 0 {
		l.measureTrees()
	}
	if len(l.faults) > 0 {
		return nil, errors.Join(l.faults...)
	}
	for _, t := range p.trees {
		expand(p, t, l.sizes[t].nodes)
	}
	layRoutes(p)
	return p, nil
}

// loader checks a bundle, and gathers its faults.
type loader struct {
	program              *Program
	nodeTypes, testTypes map[string]nodeType
	faults               []error
	written              size // of all that has been read
	sizes                map[*tree]size
}

// maxFaults keeps the message for a hopeless bundle readable.
const maxFaults = 100

func (l *loader) report(e *LoadError) {
	if len(l.faults) < maxFaults {
		l.faults = append(l.faults, e)
	}
}

func (l *loader) fault(tree, format string, args ...any) {
	l.report(&LoadError{Tree: tree, Message: fmt.Sprintf(format, args...)})
}

func (l *loader) declare(signatures []Signature, types map[string]nodeType, o op, role Role) {
	for i, s := range signatures {
		if _, taken := types[s.Name]; taken || s.Name == "" {
			l.fault("", "%s %q needs a name of its own", role, s.Name)
			continue
		}
		if err := checkParams(s.Params); err != nil {
			l.fault("", "%s %q: %v", role, s.Name, err)
		}
		types[s.Name] = nodeType{op: o, role: role, params: s.Params, target: int32(i)}
	}
}

func (l *loader) readTrees(trees []Tree) {
	p := l.program
	for i, source := range trees {
		t := &tree{
			name: source.Name, index: uint16(i), stepwise: source.Stepwise,
			params: cloneParams(source.Params), listed: slices.Clone(source.Hints),
		}
		if p.byName[t.name] != nil || t.name == "" {
			l.fault("", "tree %q needs a name of its own", t.name)
		}
		if err := checkParams(t.params); err != nil {
			l.fault(t.name, "%v", err)
		}
		if slices.Contains(t.listed, "") {
			l.fault(t.name, "one of its hints has no name")
		}
		t.original = t
		p.byName[t.name] = t
		p.trees = append(p.trees, t)
	}
	for i, t := range p.trees {
		l.readOriginal(t, trees)
		for _, name := range trees[i].Over {
			if below := p.byName[name]; below != nil && below != t {
				t.over = append(t.over, below)
			} else {
				l.fault(t.name, "it is over %q, and there is no other tree of that name", name)
			}
		}
		if trees[i].Root == nil {
			l.fault(t.name, "it has no root; give it one")
			continue
		}
		t.root = l.readNode(t, trees[i].Root, false, 1)
	}
}

func (l *loader) readPresets(presets []Preset) {
	seen := map[string]bool{"": true}
	for _, preset := range presets {
		if seen[preset.Name] {
			l.fault("", "preset %q needs a name of its own", preset.Name)
		}
		seen[preset.Name] = true
		if err := l.program.CheckStack(preset.Stack...); err != nil {
			l.fault("", "preset %q: %v", preset.Name, err)
		}
		for _, state := range preset.Hints {
			if state > Negative {
				l.fault("", "preset %q: a hint must be %s", preset.Name, strings.Join(state.words(), ", "))
			}
		}
		l.program.presets = append(l.program.presets, clonePreset(preset))
	}
}
