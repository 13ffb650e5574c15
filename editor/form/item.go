package form

import "hebt/model"

// itemSubject is what the form of a Browser's item is about.
type itemSubject struct{ file, item string }

// ProblemsByItem sorts a file's problems among a Browser's items. Locate returns the item that a problem's
// key is about, and the key within its form.
func ProblemsByItem(all []model.Problem, locate func(key string) (item, within string)) map[string][]model.Problem {
	problems := map[string][]model.Problem{}
	for _, problem := range all {
		var item string
		item, problem.Key = locate(problem.Key)
		problems[item] = append(problems[item], problem)
	}
	return problems
}

// Finished returns an item of a file with its problems, and with a sheet that has its looks and explains them.
func (item Item) Finished(file string, problems []model.Problem) Item {
	plain := item.Sheet
	item.Problems = problems
	item.Sheet = func() Sheet {
		s := plain()
		s.Subject, s.Icon, s.Colour = itemSubject{file, item.Key}, item.Icon, item.Colour
		s.Explain(problems)
		return s
	}
	return item
}

// ShowField chooses an item, and gives the keyboard to a field of its form.
func (b *Browser) ShowField(item, key string) {
	b.Choose(item)
	b.Focus()
	b.Form.FocusKey(key)
}
