package btcpp

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hebt/serialize/xmltext"
)

// modelElement is a child of a TreeNodesModel.
type modelElement struct {
	*element
	file string
}

// identity is the same for all paths to one file.
func identity(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return filepath.Clean(path)
}

// load gathers the trees and models of a file and of those that it includes. The first has no includer.
func (r *reader) load(path string, data []byte, includer dialect) {
	roots, problem := xmltext.ParseAll(data, xmltext.Options{Lenient: true})
	if problem != nil {
		problem.File = path
		r.errors.add(*problem)
		return
	}
	root := roots[0]
	if len(roots) > 1 {
		r.note(place{path, roots[1].Pos}, codeDropped, "<%s> stands after the end of <root>, where BehaviorTree.CPP does not look, so it is left out: move it inside", roots[1].Name)
	}
	if root.Name != "root" {
		r.fail(place{path, root.Pos}, "wrong-shape", "the file starts with <%s>, but one of BehaviorTree.CPP starts with <root>: check that it is the right file", root.Name)
		return
	}
	self := identity(path)
	r.files[self] = true
	defer func() { r.files[self] = false }()
	r.plain(root, root.Prefix, path)
	d, bareLinks := dialectOf(root, includer)
	if includer == 0 {
		r.root.dialect, r.root.attrs = d, root.Attrs
	}
	if d == v4 && bareLinks {
		r.note(place{path, root.Pos}, codeInferred, "%s is in format 4 but has nodes of version 3, so the ports of its subtrees are read as keys, as in version 3: check that they are no literals", filepath.Base(path))
	}
	if main, given := attributesOf(root).find(mainAttribute); given {
		r.mains = append(r.mains, main)
	}
	for _, e := range root.Children {
		switch e.Name {
		case "BehaviorTree":
			r.trees = append(r.trees, &sourceTree{element: e, file: path, included: includer != 0, dialect: d, bareLinks: bareLinks})
		case "TreeNodesModel":
			for _, entry := range e.Children {
				r.models = append(r.models, modelElement{entry, path})
			}
		case "include":
			r.include(e, path, d)
		default:
			r.root.kept = append(r.root.kept, e)
			r.note(place{path, e.Pos}, codeKept, "<%s> means nothing here; it is kept for the export", e.Name)
		}
		if r.stopped() {
			return
		}
	}
}

// plain takes namespaces and comments out. Any other colon is part of a name, as it is to tinyxml2.
func (r *reader) plain(e *element, rootPrefix, path string) {
	if len(e.Comments)+len(e.EndComments) > 0 {
		r.note(place{path, e.Pos}, codeDropped, "XML comments are not imported, and so not exported: copy those that matter into notes")
	}
	if e.Prefix != "" && e.Prefix != rootPrefix {
		e.Name = e.Prefix + ":" + e.Name
	}
	e.Prefix, e.Comments, e.EndComments = "", nil, nil
	e.Attrs = slices.DeleteFunc(e.Attrs, func(a xmltext.Attr) bool { return a.DeclaresNamespace() || a.Prefix == "xsi" })
	for i := range e.Attrs {
		if a := &e.Attrs[i]; a.Prefix != "" {
			a.Name, a.Prefix = a.Prefix+":"+a.Name, ""
		}
	}
	for _, child := range e.Children {
		r.plain(child, rootPrefix, path)
	}
}

func (r *reader) include(e *element, from string, d dialect) {
	a, at := attributesOf(e), place{from, e.Pos}
	cause := errors.New("it has no path")
	for _, path := range r.candidates(a, from) {
		if reading, seen := r.files[identity(path)]; seen {
			if reading {
				r.note(at, codeDropped, "%q includes itself, directly or through other files; it is read once", a.get("path"))
			}
			return
		}
		data, err := r.readFile(path)
		if err == nil {
			r.load(path, data, d)
			return
		}
		cause = err
	}
	if !slices.ContainsFunc(r.root.kept, func(kept *element) bool { return kept.Name == e.Name && a.equal(kept.Attrs) }) {
		r.root.kept = append(r.root.kept, e)
	}
	if pkg := a.get("ros_pkg"); pkg != "" {
		r.note(at, codeUnresolved, "%q of the ROS package %q was not found; the include is kept for the export: source the ROS workspace, or import that file into the same folder", a.get("path"), pkg)
		return
	}
	r.note(at, codeUnresolved, "the include %q cannot be read (%v); it is kept for the export: import that file into the same folder to have its trees", a.get("path"), cause)
}

func (r *reader) readFile(path string) ([]byte, error) {
	if r.source.Read == nil {
		return nil, errors.New("this import reads no other files")
	}
	return r.source.Read(path)
}

// candidates lists where an included file may be, the likeliest first.
func (r *reader) candidates(include attributes, from string) (paths []string) {
	path := filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(include.get("path")), `\`, "/"))
	pkg := strings.TrimSpace(include.get("ros_pkg"))
	switch {
	case path == "":
		return nil
	case filepath.IsAbs(path):
		return []string{path}
	case pkg == "":
		return []string{filepath.Join(filepath.Dir(from), path)}
	}
	if absolute, err := filepath.Abs(from); err == nil {
		from = absolute
	}
	for dir := filepath.Dir(from); ; dir = filepath.Dir(dir) {
		if manifest, err := r.readFile(filepath.Join(dir, "package.xml")); err == nil && bytes.Contains(manifest, []byte("<name>"+pkg+"</name>")) {
			paths = append(paths, filepath.Join(dir, path))
		}
		paths = append(paths, filepath.Join(dir, pkg, path), filepath.Join(dir, "src", pkg, path))
		if dir == filepath.Dir(dir) {
			break
		}
	}
	for _, prefix := range filepath.SplitList(os.Getenv("AMENT_PREFIX_PATH")) {
		paths = append(paths, filepath.Join(prefix, "share", pkg, path))
	}
	for _, prefix := range filepath.SplitList(os.Getenv("ROS_PACKAGE_PATH")) {
		paths = append(paths, filepath.Join(prefix, pkg, path))
	}
	return paths
}
