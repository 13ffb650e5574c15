// Package serialize turns a project's folder into documents of the model, and those back into files.
// Each format has a sub-package.
package serialize

import (
	"bytes"
	"errors"
	"path"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/entityxml"
	"hebt/serialize/textfile"
	"hebt/serialize/xmlfile"
	"hebt/serialize/yamlfile"
)

type fileKind uint8

const (
	otherFile fileKind = iota
	settingsFile
	libraryFile
	treeFile
	scenarioFile
	entitiesFile
)

func kindOf(file string) fileKind {
	name := strings.ToLower(file)
	format := path.Ext(name)
	if format != ".yaml" && format != ".yml" && format != ".xml" {
		return otherFile
	}
	switch role := path.Ext(strings.TrimSuffix(name, format)); {
	case file == model.SettingsFile:
		return settingsFile
	case model.IsEntityFile(file):
		return entitiesFile
	case role == ".nodes":
		return libraryFile
	case role == ".tree":
		return treeFile
	case role == ".scenario" && format != ".xml":
		return scenarioFile
	}
	return otherFile
}

func hasXMLName(file string) bool { return strings.EqualFold(path.Ext(file), ".xml") }

// looksLikeXML tells the format of a library whose name does not.
func looksLikeXML(data []byte) bool {
	text, _ := textfile.Decode(data) // Whichever reader gets it reports the error.
	text = bytes.TrimSpace(text)
	return bytes.HasPrefix(text, []byte("<")) && !bytes.HasPrefix(text, []byte("<<"))
}

// Decode reads a file's content as the kind of document that its name says. A file of any other name is
// taken for a library, as hebt.yaml may list one. What cannot be read comes back as a *model.Broken.
// A tree in XML is read without libraries, which is enough for what Encode writes.
func Decode(file string, data []byte) model.Document { return decodeIn(nil, file, data) }

func isXMLTree(file string) bool { return kindOf(file) == treeFile && hasXMLName(file) }

// decodeIn finds the ItemIds of a tree in XML in a project's libraries.
func decodeIn(p *model.Project, file string, data []byte) model.Document {
	var document model.Document
	var problems []model.Problem
	read := false
	switch kind := kindOf(file); {
	case kind == settingsFile:
		s, found := yamlfile.ReadSettings(data)
		document, problems, read = s, found, s != nil
	case kind == scenarioFile:
		s, found := yamlfile.ReadScenario(file, data)
		document, problems, read = s, found, s != nil
	case kind == entitiesFile && hasXMLName(file):
		e, found := entityxml.Read(file, data)
		document, problems, read = e, found, e != nil
	case kind == entitiesFile:
		e, found := yamlfile.ReadEntities(file, data)
		document, problems, read = e, found, e != nil
	case isXMLTree(file):
		t, found := xmlfile.ReadTree(p, file, data)
		document, problems, read = t, found, t != nil
	case kind == treeFile:
		t, found := yamlfile.ReadTree(file, data)
		document, problems, read = t, found, t != nil
	case hasXMLName(file) || kind == otherFile && looksLikeXML(data):
		l, found := xmlfile.ReadLibrary(file, data)
		document, problems, read = l, found, l != nil
	default:
		l, found := yamlfile.ReadLibrary(file, data)
		document, problems, read = l, found, l != nil
	}
	if !read {
		return &model.Broken{Path: file, Problems: problems}
	}
	return document
}

func brokenFile(file, code, message string) *model.Broken {
	return &model.Broken{Path: file, Problems: []model.Problem{
		{File: file, Pos: nodelib.Pos{Line: 1, Column: 1}, Severity: model.Error, Code: code, Message: message},
	}}
}

var (
	errBroken = errors.New("it could not be read, so it is left as it is: mend it in a text editor")
	errGames  = errors.New("it is the game's own file of entities, which is only read: change it with the game's tools")
	errXML    = errors.New("this version cannot write libraries in XML: open the library and convert it to YAML first")
)

// Encode returns a document's file as saving writes it, with line feeds for line ends.
// A tree in XML names its types, and lacks the ItemIds that saving adds from the project's libraries.
func Encode(document model.Document) ([]byte, error) { return encodeIn(nil, document) }

func encodeIn(p *model.Project, document model.Document) ([]byte, error) {
	if t, ok := document.(*model.Tree); ok && hasXMLName(t.Path) {
		return xmlfile.EncodeTree(p, t), nil
	}
	if e, ok := document.(*model.Entities); ok && e.XML() {
		return nil, errGames
	}
	if _, broken := document.(*model.Broken); !broken && hasXMLName(document.File()) {
		return nil, errXML
	}
	switch d := document.(type) {
	case *model.Tree:
		return yamlfile.EncodeTree(d), nil
	case *model.Library:
		if d.XML {
			return nil, errXML
		}
		return yamlfile.EncodeLibrary(d), nil
	case *model.Scenario:
		return yamlfile.EncodeScenario(d), nil
	case *model.Entities:
		return yamlfile.EncodeEntities(d), nil
	case *model.Settings:
		return yamlfile.EncodeSettings(d), nil
	}
	return nil, errBroken
}
