package inspector

// Update brings the form up to date with what no edit has changed, such as what a run has found.
func (in *Inspector) Update() { in.form.Update() }
