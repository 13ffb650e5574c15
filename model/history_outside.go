package model

import "slices"

// Apply returns the project with each change's After in its file.
func (p *Project) Apply(changes ...Change) *Project {
	for _, c := range changes {
		if c.After == nil {
			p = p.Without(c.File)
		} else {
			p = p.With(c.After)
		}
	}
	return p
}

// Absorb applies changes that are not the designer's to undo, to the project as it now lies in a folder.
// It forgets the steps that touch those files, since undoing or redoing one would put back a whole older
// document, and the steps that can only be reached through them.
func (h *History) Absorb(dir string, changes []Change) {
	if dir != h.project.Dir {
		h.project = newProject(dir, h.project.documents, h.project.catalog)
	}
	h.project, h.done, h.undone = h.project.Apply(changes...), stepsClearOf(h.done, changes), stepsClearOf(h.undone, changes)
}

func stepsClearOf(steps []Step, changes []Change) []Step {
	barred := map[string]bool{}
	for _, c := range changes {
		barred[c.File] = true
	}
	var kept []Step
	for _, step := range slices.Backward(steps) {
		if !slices.ContainsFunc(step.Changes, func(c Change) bool { return barred[c.File] }) {
			kept = append(kept, step)
			continue
		}
		for _, c := range step.Changes {
			barred[c.File] = true
		}
	}
	slices.Reverse(kept)
	return kept
}

// Entangled returns how a file differs from a saved snapshot, with the differences of every file that
// shares a step with it since. Taking back only some of them would leave, say, half a rename.
func (h *History) Entangled(saved *Project, file string) []Change {
	unsaved, tied := Diff(saved, h.project), map[string]bool{file: true}
	for queue := []string{file}; len(queue) > 0; queue = queue[1:] {
		for _, step := range h.stepsSince(saved, queue[0]) {
			for _, c := range step.Changes {
				if !tied[c.File] {
					tied[c.File], queue = true, append(queue, c.File)
				}
			}
		}
	}
	return slices.DeleteFunc(unsaved, func(c Change) bool { return !tied[c.File] })
}

// stepsSince returns the steps, done or undone, that lie between a file's saved document and its present one.
func (h *History) stepsSince(saved *Project, file string) []Step {
	target := saved.Document(file)
	if h.project.Document(file) == target {
		return nil
	}
	for _, steps := range [][]Step{h.done, h.undone} {
		var between []Step
		for _, step := range slices.Backward(steps) {
			if i := slices.IndexFunc(step.Changes, func(c Change) bool { return c.File == file }); i >= 0 {
				between = append(between, step)
				if c := step.Changes[i]; c.Before == target || c.After == target {
					return between
				}
			}
		}
	}
	return nil
}
