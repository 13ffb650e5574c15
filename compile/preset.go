package compile

import (
	"errors"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/model"
)

// compilePreset checks the stack only if the trees compiled, and so there is a program.
func compilePreset(source model.Preset, program *engine.Program, earlier []engine.Preset) (engine.Preset, error) {
	preset := engine.Preset{Name: source.Name, Stack: slices.Clone(source.Stack)}
	if source.Name == "" || slices.ContainsFunc(earlier, func(p engine.Preset) bool { return p.Name == source.Name }) {
		return preset, errors.New("it needs a name of its own")
	}
	for _, hint := range source.Hints {
		var state engine.HintState
		if err := state.UnmarshalText([]byte(hint.Value.Text)); err != nil {
			return preset, fmt.Errorf("hint %q: %w", hint.Name, err)
		}
		if preset.Hints == nil {
			preset.Hints = map[string]engine.HintState{}
		}
		preset.Hints[hint.Name] = state
	}
	if program == nil {
		return preset, nil
	}
	return preset, program.CheckStack(preset.Stack...)
}
