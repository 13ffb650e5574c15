// Package compile turns a project's trees into the bundle that every runtime loads.
//
// It refuses what cannot run, and a bundle that it returns always loads. It is not the
// project's checks: a hint that nobody exposes, for one, compiles and does nothing.
package compile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/nodelib"
)

// Error is one reason why a project does not compile. Several are joined with errors.Join.
type Error struct {
	// File is the path from the project's folder, if the fault lies in one file.
	File string
	// Pos is where the node stood in that file when it was read, if that is known.
	Pos nodelib.Pos
	engine.LoadError
}

// Error names the file, the tree, the node and the fault.
func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.LoadError.Error()
	case e.Pos.Line > 0:
		return fmt.Sprintf("%s:%d:%d: %v", e.File, e.Pos.Line, e.Pos.Column, &e.LoadError)
	}
	return e.File + ": " + e.LoadError.Error()
}

// Project compiles every tree and preset. The same project always gives the same bundle.
func Project(p *model.Project) (*engine.Bundle, error) {
	c := newCompiler(p)
	for _, broken := range p.BrokenFiles() {
		if file := broken.File(); file == model.SettingsFile || strings.Contains(file, ".tree.") {
			c.report(file, engine.LoadError{Message: "it cannot be read, so the bundle would lack it; mend or remove the file"})
		}
	}
	bundle, program := c.bundle(p.TreeNames())
	for _, source := range p.Settings().Presets {
		preset, err := compilePreset(source, program, bundle.Presets)
		if err != nil {
			c.report(model.SettingsFile, engine.LoadError{Message: fmt.Sprintf("preset %q: %v", source.Name, err)})
		}
		bundle.Presets = append(bundle.Presets, preset)
	}
	return c.result(bundle)
}

// Trees compiles the named trees with all that they need: their subtrees and the trees
// that they are over. A fault in any other tree does not matter. The bundle has
// those of the project's presets that are sound and use only its trees.
func Trees(p *model.Project, names ...string) (*engine.Bundle, error) {
	c := newCompiler(p)
	for _, name := range names {
		if p.Tree(name) == nil {
			c.report("", engine.LoadError{Message: c.noTree(name)})
		}
	}
	bundle, program := c.bundle(names)
	for _, source := range p.Settings().Presets {
		if preset, err := compilePreset(source, program, bundle.Presets); err == nil {
			bundle.Presets = append(bundle.Presets, preset)
		}
	}
	return c.result(bundle)
}

// maxFaults is where nodes stop being judged, since each suggestion costs a pass over all names.
const maxFaults = 100

type compiler struct {
	project             *model.Project
	wanted              []string // trees still to compile
	actions, conditions map[string]engine.Signature
	ports               map[port]bool
	faults              []error
}

func newCompiler(p *model.Project) *compiler {
	return &compiler{project: p, actions: map[string]engine.Signature{}, conditions: map[string]engine.Signature{}, ports: map[port]bool{}}
}

func (c *compiler) report(file string, fault engine.LoadError) {
	err := &Error{File: file, LoadError: fault}
	if t := c.project.TreeIn(file); t != nil && fault.ID != "" {
		if n := t.Node(model.ID(fault.ID)); n != nil {
			err.Pos = n.Origin.At("type")
		}
	}
	c.faults = append(c.faults, err)
}

func (c *compiler) result(bundle *engine.Bundle) (*engine.Bundle, error) {
	if len(c.faults) > 0 {
		return nil, errors.Join(c.faults...)
	}
	return bundle, nil
}

func (c *compiler) noTree(name string) string {
	return fmt.Sprintf("there is no tree %q%s", name, nodelib.DidYouMean(name, c.project.TreeNames()))
}

// bundle compiles trees, and has the engine judge their shape. The program is nil after any fault.
func (c *compiler) bundle(names []string) (*engine.Bundle, *engine.Program) {
	trees := map[string]engine.Tree{}
	for c.wanted = slices.Clone(names); len(c.wanted) > 0; c.wanted = c.wanted[1:] {
		if _, done := trees[c.wanted[0]]; !done && c.project.Tree(c.wanted[0]) != nil {
			trees[c.wanted[0]] = c.tree(c.project.Tree(c.wanted[0]))
		}
	}
	for _, t := range c.project.Trees() {
		if _, used := trees[t.Name]; used && c.project.Tree(t.Name) != t {
			c.treeFault(t, "%s has a tree of the same name; rename one", c.project.Tree(t.Name).File())
		}
	}
	bundle := &engine.Bundle{
		Format: engine.BundleFormat, Version: engine.BundleVersion,
		Actions: sortedValues(c.actions), Conditions: sortedValues(c.conditions), Trees: sortedValues(trees),
	}
	if len(c.faults) > 0 {
		return bundle, nil
	}
	c.blankPorts(bundle)
	program, err := engine.Load(bundle)
	if err != nil {
		c.reportRefusal(err)
	}
	return bundle, program
}

func (c *compiler) reportRefusal(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			c.reportRefusal(each)
		}
		return
	}
	fault, ok := errors.AsType[*engine.LoadError](err)
	if !ok {
		fault = &engine.LoadError{Message: err.Error()}
	}
	file := ""
	if t := c.project.Tree(fault.Tree); t != nil {
		file = t.File()
	}
	c.report(file, *fault)
}

func sortedValues[V any](m map[string]V) []V {
	values := make([]V, 0, len(m))
	for _, key := range slices.Sorted(maps.Keys(m)) {
		values = append(values, m[key])
	}
	return values
}
