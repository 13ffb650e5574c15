package export

import (
	"bytes"
	"encoding/json"
	"errors"

	"hebt/compile"
	"hebt/engine"
	"hebt/model"
	"hebt/serialize/luafile"
)

// Format is a kind of file that trees can be exported as.
type Format struct {
	Name      string // as the command line and hebt.yaml spell it
	Title     string // as a menu shows it
	Extension string // with its dot
	// OneFile says that a whole project makes one file. Otherwise it makes a folder with a file for each tree.
	OneFile bool

	// encode is given a tree without errors or, if the format is OneFile, nil for a whole such project.
	encode func(*model.Project, *model.Tree) ([]byte, error)
}

// Formats lists the formats, the most used first.
func Formats() []Format {
	return []Format{
		{Name: "json", Title: "JSON bundle", Extension: ".json", OneFile: true, encode: encodeBundle},
		{Name: "lua", Title: "Lua script", Extension: ".lua", encode: encodeLua},
	}
}

func encodeBundle(p *model.Project, t *model.Tree) ([]byte, error) {
	var bundle *engine.Bundle
	var err error
	if t == nil {
		bundle, err = compile.Project(p)
	} else {
		bundle, err = compile.Trees(p, t.Name)
	}
	if err != nil {
		return nil, refusalOf(err)
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(bundle)
	return text.Bytes(), err
}

// refusalOf places what the checks allow and a runtime cannot run, such as a composite of another engine's.
func refusalOf(err error) error {
	faults := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		faults = joined.Unwrap()
	}
	var refused Refused
	for _, fault := range faults {
		placed, ok := errors.AsType[*compile.Error](fault)
		if !ok || placed.File == "" {
			return err
		}
		refused.Problems = append(refused.Problems, model.Problem{File: placed.File, Pos: placed.Pos, Severity: model.Error,
			Code: "cannot-run", Message: placed.LoadError.Error(), Node: model.ID(placed.ID)})
	}
	return &refused
}

func encodeLua(p *model.Project, t *model.Tree) ([]byte, error) {
	script, err := luafile.EncodeTree(p, t)
	if placed, ok := errors.AsType[*luafile.Error](err); ok {
		return nil, &Refused{[]model.Problem{placed.Problem}}
	}
	return script, err
}
