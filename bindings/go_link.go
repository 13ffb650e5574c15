package bindings

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const goLinkFolder = "link"

// deliverGoLink adds package link, which must be able to import the runtime in dir. If it cannot, Next says why.
func (d *Delivery) deliverGoLink(sources fs.FS, dir, runtimeName string) error {
	d.Subfolders = []string{goLinkFolder}
	runtime, lacking := goImportPath(dir), ""
	switch {
	case sources == nil:
		return nil
	case runtimeName == "main":
		lacking = "write the runtime into a folder of its own, as the link cannot import package main"
	case runtime == "":
		lacking = "run this command again once the folder is in a module"
	case d.linkFolderIsTaken():
		lacking = "move your own " + filepath.Join(d.Folder, goLinkFolder) + " away, and run this command again"
	}
	if lacking != "" {
		d.Next = append(d.Next, "For the link to the editor, "+lacking+".")
		return nil
	}
	link := path.Join(runtime, goLinkFolder)
	d.Next = append(d.Next, fmt.Sprintf("For the editor to connect, import %q, and call link.Listen and Poll.", link))
	imports := strings.NewReplacer("\t\"hebt/engine\"", fmt.Sprintf("\tengine %q", runtime),
		`import "hebt/engine"`, fmt.Sprintf("import engine %q", runtime), `"hebt/link/`, `"`+link+"/")
	return fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(sources, name)
		d.Files = append(d.Files, File{path.Join(goLinkFolder, name), goVersion + imports.Replace(string(content))})
		return err
	})
}

func (d *Delivery) linkFolderIsTaken() bool {
	folder := filepath.Join(d.Folder, goLinkFolder)
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return err == nil
	}
	entries, _ := os.ReadDir(folder) // Installing reports a folder that cannot be read.
	isGo := func(owned bool) func(fs.DirEntry) bool {
		return func(e fs.DirEntry) bool {
			return path.Ext(e.Name()) == ".go" && d.Owns(path.Join(goLinkFolder, e.Name())) == owned
		}
	}
	return slices.ContainsFunc(entries, isGo(false)) && !slices.ContainsFunc(entries, isGo(true))
}
