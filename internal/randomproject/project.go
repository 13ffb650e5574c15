// Package randomproject makes valid projects that use all that a runtime must get right, with the
// names and numbers on which languages are likeliest to differ.
package randomproject

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"gopkg.in/yaml.v3"
)

// ScenarioFile is the name of a project's one scenario.
const ScenarioFile = "random.scenario.yaml"

// Enough is how many seeds, from 0, it takes to run every built-in and to end agents in every way.
const Enough = 8

type object = map[string]any

// maker holds what has been made so far, for later parts to refer to.
type maker struct {
	*rand.Rand
	hints               []string
	keys                map[string][]string // by the type of value that they mostly hold
	actions, conditions []entry
	subtrees            []*tree
	documents           map[string]object
}

// Write fills a folder with a project. The same seed gives the same project.
func Write(dir string, seed uint64) error {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 0)), keys: map[string][]string{}, documents: map[string]object{}}
	m.hints = m.names(6)
	for i, key := range m.names(2 * len(types())) {
		m.keys[types()[i/2]] = append(m.keys[types()[i/2]], key)
	}
	m.library()
	stacks := m.trees()
	presets := m.presets(stacks)
	m.scenario(stacks, presets)

	for name, document := range m.documents {
		text, err := yaml.Marshal(document)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), slices.Concat([]byte("hebt: 1\n"), text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *maker) oneIn(n int) bool { return m.IntN(n) == 0 }
