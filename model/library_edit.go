package model

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hebt/nodelib"
)

// NewLibrary makes an empty library in a file of its own, for With to add.
func (p *Project) NewLibrary(name string) *Library {
	return &Library{Path: p.FreeFile(name, LibrarySuffix), Library: nodelib.Library{Name: name}}
}

// EditLibrary passes a copy of the library in a file to change, which must not write into its slices.
// One in XML is left alone.
func (p *Project) EditLibrary(file string, change func(*Library)) *Project {
	l, ok := p.Document(file).(*Library)
	if !ok || l.XML {
		return p
	}
	c := *l
	if change(&c); reflect.DeepEqual(&c, l) {
		return p
	}
	return p.With(&c)
}

// AddEntry puts an entry after the others of its kind, in the copy that EditLibrary hands out.
func (l *Library) AddEntry(d *nodelib.Descriptor) {
	order := []nodelib.Kind{nodelib.Action, nodelib.Condition, nodelib.Composite, nodelib.Decorator}
	at := slices.IndexFunc(l.Entries, func(e *nodelib.Descriptor) bool { return slices.Index(order, e.Kind) > slices.Index(order, d.Kind) })
	if at < 0 {
		at = len(l.Entries)
	}
	l.Entries = inserted(l.Entries, at, d)
}

// EditEntry passes a copy of an entry to change, in the copy that EditLibrary hands out.
func (l *Library) EditEntry(i int, change func(*nodelib.Descriptor)) {
	if i < len(l.Entries) {
		d := *l.Entries[i]
		change(&d)
		l.Entries = replaced(l.Entries, i, &d)
	}
}

// Hides reports whether the library hides a built-in from hint trees.
func (l *Library) Hides(builtin string) bool {
	return slices.ContainsFunc(l.Builtins, func(d *nodelib.Descriptor) bool { return d.Name == builtin && d.Levels == nodelib.BaseOnly })
}

// SetHidden hides a built-in from hint trees or allows it again, in the copy that EditLibrary hands out.
func (l *Library) SetHidden(builtin string, hidden bool) {
	if hidden == l.Hides(builtin) {
		return
	}
	restated := slices.Clone(l.Builtins)
	if !slices.ContainsFunc(restated, func(d *nodelib.Descriptor) bool { return d.Name == builtin }) {
		restated = append(restated, &nodelib.Descriptor{Name: builtin})
	}
	l.Builtins = nil
	for _, d := range restated {
		if d.Name == builtin {
			c := *d
			if c.Levels, d = nodelib.AllLevels, &c; hidden {
				c.Levels = nodelib.BaseOnly
			} else if saysOnlyItsName(c) {
				continue
			}
		}
		l.Builtins = append(l.Builtins, d)
	}
}

func saysOnlyItsName(d nodelib.Descriptor) bool {
	annotated := d.Origin != nil && len(d.Origin.Comments)+len(d.Origin.Unknown) > 0
	return !annotated && reflect.DeepEqual(d, nodelib.Descriptor{Name: d.Name, Origin: d.Origin})
}

var luaPlaceholder = regexp.MustCompile(`\{\{|\{(\d+)(:[^{}]*)?\}`)

// Rearranged returns parameters in a new order, which lists their present positions. One left out is removed.
func Rearranged(params []nodelib.Param, order []int) []nodelib.Param {
	var next []nodelib.Param
	for _, i := range order {
		if i < len(params) {
			next = append(next, params[i])
		}
	}
	return next
}

// RearrangeParams is Rearranged for an entry, whose Lua strings refer to parameters by position. A reference
// to a removed one is sent past the end, so that the checks point at it.
func RearrangeParams(d *nodelib.Descriptor, order []int) {
	renumber := func(text string) string {
		return luaPlaceholder.ReplaceAllStringFunc(text, func(found string) string {
			parts := luaPlaceholder.FindStringSubmatch(found)
			was, err := strconv.Atoi(parts[1])
			if err != nil || was >= len(d.Params) {
				return found
			}
			now := slices.Index(order, was)
			if now < 0 {
				now = len(order)
			}
			return "{" + strconv.Itoa(now) + parts[2] + "}"
		})
	}
	d.Lua = nodelib.Lua{Start: renumber(d.Lua.Start), End: renumber(d.Lua.End)}
	d.Params = Rearranged(d.Params, order)
}

// CheckEntryName says why a new entry of a kind cannot have that name, if it cannot.
func (p *Project) CheckEntryName(name string, kind nodelib.Kind) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("give it a name")
	case p.Catalog().Builtin(name) != nil:
		return fmt.Errorf("%q is the name of a built-in: choose another", name)
	case p.Catalog().Lookup(name, kind.InCondition()) != nil:
		return fmt.Errorf("a library has %q already: choose another name", name)
	}
	return nil
}

// LibraryOf returns the library that has an entry, and the entry's place in it; or else nil.
func (p *Project) LibraryOf(d *nodelib.Descriptor) (*Library, int) {
	for _, l := range p.Libraries() {
		if i := slices.Index(l.Entries, d); i >= 0 {
			return l, i
		}
	}
	return nil, -1
}

// Declare adds an entry to the project's first library that can be written, or else to a new one.
func (p *Project) Declare(d *nodelib.Descriptor) *Project {
	if p.CheckEntryName(d.Name, d.Kind) != nil {
		return p
	}
	return p.editOwnLibrary(func(l *Library) { l.AddEntry(d) })
}

// DeclareKey adds a blackboard key that takes any value, where Declare would add an entry.
func (p *Project) DeclareKey(name string) *Project {
	if nodelib.FindParam(p.Catalog().Keys(), name) != nil {
		return p
	}
	return p.editOwnLibrary(func(l *Library) {
		l.Keys = inserted(l.Keys, len(l.Keys), nodelib.Param{Name: name, Type: nodelib.TypeAny})
	})
}

func (p *Project) editOwnLibrary(change func(*Library)) *Project {
	for _, l := range p.Libraries() {
		if !l.XML {
			return p.EditLibrary(l.Path, change)
		}
	}
	name := p.Settings().Name
	if name == "" {
		name = filepath.Base(p.Dir)
	}
	l := p.NewLibrary(name)
	change(l)
	return p.With(l)
}

// ConvertLibrary puts a library in YAML in the place of one in XML, and returns its file.
func (p *Project) ConvertLibrary(file string) (*Project, string) {
	l, ok := p.Document(file).(*Library)
	if !ok || !l.XML {
		return p, file
	}
	c := *l
	c.XML, c.Path = false, p.FreeFile(l.Name, LibrarySuffix)
	// It stays in its folder, unless that is outside the project.
	if beside := path.Join(path.Dir(file), c.Path); filepath.IsLocal(beside) && p.Document(beside) == nil {
		c.Path = beside
	}
	p = p.Without(file).With(&c)
	settings := *p.Settings()
	if i := slices.IndexFunc(settings.Libraries, func(listed string) bool { return path.Clean(filepath.ToSlash(listed)) == file }); i >= 0 {
		settings.Libraries = replaced(settings.Libraries, i, c.Path)
		p = p.With(&settings)
	}
	return p, c.Path
}
