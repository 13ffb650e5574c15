package serialize

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"hebt/model"
	"hebt/serialize/safefile"
	"hebt/serialize/textfile"
)

// Unnamed starts the name of a LoneFile whose own says nothing.
const Unnamed = "unnamed"

// LoneFile is a version of a project's file that may lie anywhere under any name, as the temporary files of
// source control do.
type LoneFile struct {
	// Name is its own if that tells what it holds and in which format, and else one that does.
	Name string
	data []byte
}

// ReadLoneFile reads a file, or a pipe such as a shell's <(git show …).
func ReadLoneFile(file string) (*LoneFile, error) {
	in, err := os.Open(file)
	if err != nil {
		return nil, &safefile.Error{Verb: "open", Path: file, Err: err}
	}
	defer func() { _ = in.Close() }() // It was only read.
	data, err := io.ReadAll(io.LimitReader(in, maxFileSize+1))
	if err == nil && len(data) > maxFileSize {
		err = errTooLarge
	}
	if err != nil {
		return nil, &safefile.Error{Verb: "read", Path: file, Err: err}
	}
	return &LoneFile{tellingName(filepath.Base(file), data), data}, nil
}

var (
	yamlRole = regexp.MustCompile(`(?m)^(tree|root|library|actions|scenario|agents|entities|presets|exports)\s*:`)
	xmlRole  = regexp.MustCompile(`<(\w+:)?\w*(Library|Libraries)\w*[\s>]`)
)

func tellingName(name string, data []byte) string {
	if strings.HasSuffix(name, "_"+model.SettingsFile) || name == "hebt.yml" { // git puts letters before a name
		return model.SettingsFile
	}
	if kindOf(name) != otherFile {
		return name
	}
	text, _ := textfile.Decode(data) // The reader reports the error.
	if looksLikeXML(data) {
		if xmlRole.Match(text[:min(len(text), 1024)]) {
			return Unnamed + ".nodes.xml"
		}
		return Unnamed + ".tree.xml"
	}
	role := ""
	if found := yamlRole.FindSubmatch(text); found != nil {
		role = string(found[1])
	}
	switch role {
	case "library", "actions":
		return Unnamed + model.LibrarySuffix
	case "scenario", "agents":
		return Unnamed + ".scenario.yaml"
	case "entities":
		return Unnamed + model.EntitiesSuffix
	case "presets", "exports":
		return model.SettingsFile
	}
	return Unnamed + model.TreeSuffix
}

// SameKind reports whether it holds the kind of document that a file of that name would.
func (f *LoneFile) SameKind(file string) bool { return kindOf(f.Name) == kindOf(file) }

// As reads it as if it were that file of a project, which must be of the same kind but may be in another
// format. What cannot be read comes back as a *model.Broken.
func (f *LoneFile) As(p *model.Project, file string) model.Document {
	name := f.Name
	if f.SameKind(file) && (hasXMLName(name) == hasXMLName(file) || kindOf(file) == treeFile) {
		name = strings.TrimSuffix(file, path.Ext(file)) + path.Ext(name)
	}
	switch d := decodeIn(p, name, f.data).(type) {
	case *model.Tree:
		respellBuiltins(p, []*model.Tree{d})
		d.Path = file
		return d
	case *model.Library:
		d.Path = file
		return d
	case *model.Scenario:
		d.Path = file
		return d
	case *model.Entities:
		d.Path = file
		return d
	default:
		return d
	}
}
