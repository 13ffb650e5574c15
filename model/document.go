// Package model holds a project's documents and every edit to them.
//
// Documents and nodes never change once made. An edit returns a new Project that shares all that it did
// not touch, so a snapshot is cheap to keep for undo, safe to read on any goroutine, and "has this
// changed?" is a comparison of pointers.
package model

import "hebt/nodelib"

// Document is the content of one file of a project: a *Tree, *Library, *Scenario, *Entities, *Settings or *Broken.
type Document interface {
	// File is its path from the project's folder, with forward slashes.
	File() string
}

// Library is a node library in its file.
type Library struct {
	Path string
	nodelib.Library
}

// File implements Document.
func (l *Library) File() string { return l.Path }

// Broken stands for a file that could not be read. It is shown with its problems and never written.
type Broken struct {
	Path     string
	Problems []Problem
}

// File implements Document.
func (b *Broken) File() string { return b.Path }

// SettingsFile marks a project's folder.
const SettingsFile = "hebt.yaml"

// Settings is the content of hebt.yaml.
type Settings struct {
	Name      string
	Libraries []string // further library files, of any name, from the project's folder
	Exports   []ExportTarget
	Presets   []Preset
	Origin    *nodelib.Origin
}

// File implements Document.
func (*Settings) File() string { return SettingsFile }

// ExportTarget is an export that the project makes again and again.
type ExportTarget struct {
	Format string
	Out    string // from the project's folder
	Tree   string // empty for the whole project
	Entity string // the one whose warned branches are left out, if any
	Dark   bool   // for a picture
	Origin *nodelib.Origin
}

// Preset is a named stack with hints, such as a difficulty level.
type Preset struct {
	Name   string
	Stack  []string
	Hints  []nodelib.Setting
	Origin *nodelib.Origin
}
