package xmlfile

import (
	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/yamlfile"
)

// conflicts reads what a merge left, which is YAML in both kinds of file.
func (r *treeReader) conflicts(e *element) []model.Conflict {
	source := r.yamlText(e)
	if source == "" {
		return nil
	}
	conflicts, problems := yamlfile.ReadConflicts(source)
	inFile := func(at nodelib.Pos) nodelib.Pos {
		return nodelib.Pos{Line: e.pos.Line + max(at.Line, 1) - 1, Column: at.Column}
	}
	for _, p := range problems {
		r.fail(inFile(p.Pos), p.Code, "in <%s>, %s", e.name, p.Message)
	}
	for _, c := range conflicts {
		c.Origin.Pos, c.Origin.Keys = inFile(c.Origin.Pos), nil
	}
	return conflicts
}

func conflictsTag(conflicts []model.Conflict) *builder {
	return yamlText("Conflicts", yamlfile.EncodeConflicts(conflicts))
}
