package form

import (
	"slices"
	"strconv"
	"strings"

	"hebt/editor/kit"
	"hebt/model"
)

// Names makes the properties of a list of names, in which each may stand once.
type Names struct {
	Form *Form
	Key  string // the fields are Key.0, Key.1 and so on
	// Label stands beside the first field, and Removal says what taking a name away does.
	Label, Removal string
	// Help stands under the last field.
	Help           string
	Given, Offered []string
	Store          func(names []string)
}

// Properties has a field for each name, and an empty one to add the next.
func (n Names) Properties() []Property {
	var all []Property
	for i := range len(n.Given) + 1 {
		others := WithName(n.Given, i, "")
		field := Property{Key: n.key(i), Label: "and", Mode: kit.ChoiceField, Placeholder: "add one", Help: n.Help,
			Suggest: Whole(func(typed string) []string {
				return model.Matching(slices.DeleteFunc(slices.Clone(n.Offered), func(name string) bool { return slices.Contains(others, name) }), typed)
			}),
			Commit: func(text string) {
				if text = strings.TrimSpace(text); slices.Contains(others, text) {
					n.Form.ws.Say(text + " is in the list already.")
					return
				}
				if names := WithName(n.Given, i, text); !slices.Equal(names, n.Given) {
					n.Store(names)
					if i == len(n.Given) {
						n.Form.GoOnTo(n.key(i + 1))
					}
				}
			}}
		if i == 0 {
			field.Label = n.Label
		}
		if i < len(n.Given) {
			field.Text, field.Help, field.Removal, field.RemovalIcon = n.Given[i], "", n.Removal, "close"
		}
		all = append(all, field)
	}
	return all
}

func (n Names) key(i int) string { return n.Key + "." + strconv.Itoa(i) }
