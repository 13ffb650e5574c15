package inspector

// Update brings the form up to date, as when a run has found a problem in the selected node.
func (in *Inspector) Update() { in.form.Update() }
