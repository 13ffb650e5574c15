// Package prefs remembers, for one user, how the editor was left.
package prefs

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"hebt/link/wire"
	"hebt/serialize/safefile"
)

// Prefs is what the editor remembers between runs.
type Prefs struct {
	Width  float32         `json:"width,omitempty"`
	Height float32         `json:"height,omitempty"`
	Light  bool            `json:"light,omitempty"`
	Panes  map[string]Pane `json:"panes,omitempty"`
	// Recent lists projects, the latest first.
	Recent []Project `json:"recent,omitempty"`
	// Closed says that the editor was left with no project open.
	Closed bool `json:"closed,omitempty"`
	// GameAddress is where Connect goes, and RunOnSave sends that game each tree that is saved.
	GameAddress string `json:"game_address,omitempty"`
	RunOnSave   bool   `json:"run_on_save,omitempty"`

	file string
}

// Pane is the state of a side panel.
type Pane struct {
	Size   float32 `json:"size"`
	Folded bool    `json:"folded,omitempty"`
}

// Project is a project as it was left.
type Project struct {
	Dir    string   `json:"dir"`
	Tabs   []string `json:"tabs,omitempty"`
	Active string   `json:"active,omitempty"`

	Breakpoints []wire.Breakpoint `json:"breakpoints,omitempty"`
}

const mostRecent = 8

// Load reads the preferences in a folder. They hold no work, so missing or damaged ones are the defaults.
func Load(dir string) *Prefs {
	p := &Prefs{}
	file := filepath.Join(dir, "editor.json")
	if data, err := os.ReadFile(file); err != nil || json.Unmarshal(data, p) != nil {
		p = &Prefs{}
	}
	if p.Panes == nil {
		p.Panes = map[string]Pane{}
	}
	p.file = file
	return p
}

// Save writes the preferences where they were loaded from.
func (p *Prefs) Save() error {
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(p.file), 0o700); err != nil {
		return err
	}
	return safefile.Write(p.file, append(data, '\n'))
}

// Project returns how the project in a folder was left, if it is a recent one.
func (p *Prefs) Project(dir string) (Project, bool) {
	if i := slices.IndexFunc(p.Recent, func(r Project) bool { return r.Dir == dir }); i >= 0 {
		return p.Recent[i], true
	}
	return Project{Dir: dir}, false
}

// Remember makes a project the latest.
func (p *Prefs) Remember(project Project) {
	others := slices.DeleteFunc(p.Recent, func(r Project) bool { return r.Dir == project.Dir })
	p.Recent = append([]Project{project}, others[:min(len(others), mostRecent-1)]...)
}
