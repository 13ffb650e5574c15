package model

// MergeHint renames a hint at all of its Usages. Unlike Rename it allows a name that is in use: the two become one.
func (p *Project) MergeHint(hint Symbol, into string) *Project {
	if _, changed := p.rewrite(hint, into); len(changed) > 0 {
		return p.With(changed...)
	}
	return p
}
