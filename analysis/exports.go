package analysis

import (
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

const exportFields = "format out tree entity dark"

func (r *run) checkExports(settings site, targets []model.ExportTarget) {
	for i, target := range targets {
		at := settings.within(indexed("exports", i), target.Origin)
		at.unknownFields(exportFields)
		if target.Tree != "" && r.project.Tree(target.Tree) == nil {
			r.unknownTree(at, "tree", target.Tree)
		}
		if target.Entity != "" && r.project.Entity(target.Entity) == nil {
			r.unknownEntity(at, "entity", target.Entity)
		}
		format, known := model.ExportFormatNamed(target.Format)
		switch names := model.ExportFormatNames(); {
		case target.Format == "":
			at.fail("format", exportFormat, "this export target has no format: choose %s", list(names, "or"))
		case !known:
			at.fail("format", exportFormat, "there is no format %q%s: choose %s", target.Format, nodelib.DidYouMean(target.Format, names), list(names, "or"))
		}
		switch {
		case strings.TrimSpace(target.Out) == "":
			at.fail("out", exportOut, `this export target has no "out": name the file or folder to write`)
		case r.isSource(target.Out):
			at.fail("out", exportOverwrites, "%q is one of the project's own files: export to another", target.Out)
		case !known:
		case !format.MakesFolderAt(target.Tree, target.Out) && !format.Fits(target.Out):
			at.fail("out", exportOut, "%q does not end in %s, and a target writes no other kind of file: name a %[2]s file", target.Out, format.Extension)
		case slices.ContainsFunc(targets[:i], func(earlier model.ExportTarget) bool { return r.collide(format, earlier, target) }):
			at.fail("out", exportDuplicate, "an earlier export target writes to %q too: change or remove one of them", target.Out)
		}
	}
}

// samePlace ignores case, as the project may be checked out on a system that does.
func (r *run) samePlace(a, b string) bool {
	return strings.EqualFold(r.project.Place(a), r.project.Place(b))
}

func (r *run) isSource(path string) bool {
	place := r.project.Place(path)
	return slices.ContainsFunc(r.project.Documents(), func(d model.Document) bool { return strings.EqualFold(r.project.Place(d.File()), place) })
}

// collide reports whether two targets write one file. Those of different formats may share a folder.
func (r *run) collide(format model.ExportFormat, a, b model.ExportTarget) bool {
	if format.MakesFolderAt(b.Tree, b.Out) {
		a, b = b, a
	}
	switch {
	case a.Format != b.Format:
		return false
	case format.MakesFolderAt(a.Tree, a.Out) == format.MakesFolderAt(b.Tree, b.Out):
		return r.samePlace(a.Out, b.Out)
	}
	return slices.ContainsFunc(r.trees, func(t *model.Tree) bool {
		return r.samePlace(filepath.Join(a.Out, model.FileStem(t.Name)+format.Extension), b.Out)
	})
}
