package export

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/safefile"
	"hebt/serialize/xmlfile"
)

// xmlFolder returns the files of a project of its own, whose trees are in XML. Its hebt.yaml keeps the
// copies from counting as part of a project around the folder.
func (j *job) xmlFolder(ctx context.Context, folder string) ([]file, error) {
	p := j.project
	files := filesIn(folder, p.Trees(), ".tree.xml")
	for i, f := range files {
		if files[i].content = xmlfile.EncodeTree(p, f.tree); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	copied := model.NewProject(folder)
	for _, l := range p.Libraries() {
		stem, _, _ := strings.Cut(path.Base(l.Path), ".")
		moved := *l
		moved.Path = copied.FreeFile(stem, model.LibrarySuffix)
		var content []byte
		var err error
		if l.XML { // The original editor can read it as it is.
			moved.Path = copied.FreeFile(stem, ".nodes.xml")
			content, err = os.ReadFile(p.Place(l.Path))
		} else {
			content, err = serialize.Encode(&moved)
		}
		if err != nil {
			return nil, &safefile.Error{Verb: "copy the library", Path: l.Path, Err: err}
		}
		copied, files = copied.With(&moved), append(files, file{path: filepath.Join(folder, moved.Path), content: content})
	}
	settings := model.SettingsPath(folder)
	if _, err := os.Lstat(settings); err == nil {
		return files, nil
	}
	content, err := serialize.Encode(&model.Settings{Name: p.Settings().Name, Presets: p.Settings().Presets})
	return append(files, file{path: settings, content: content}), err
}

// subtreesLeftOut warns that a tree's XML only names its subtrees.
func subtreesLeftOut(p *model.Project, t *model.Tree) []model.Problem {
	var names []string
	for _, sub := range withEverySubtree(p, t)[1:] {
		names = append(names, fmt.Sprintf("%q", sub.Name))
	}
	if len(names) == 0 {
		return nil
	}
	return []model.Problem{{File: t.Path, Severity: model.Warning, Code: "subtree-not-exported", Message: fmt.Sprintf(
		"an xml file holds one tree, so this one only names its subtrees (%s): export the project to a folder to have them too", strings.Join(names, ", "))}}
}
