package form

import (
	"slices"
	"strings"

	"hebt/model"
)

// refusal keeps on show what was typed for a Closed property and is none of its choices.
type refusal struct {
	typed  string
	stored string // Once the property has another value, the refusal is out of date.
}

// refuses reports whether a property cannot take a text, which it then keeps.
func (r *refusal) refuses(p Property, text string) bool {
	r.typed = ""
	if text = strings.TrimSpace(text); p.Closed && text != "" {
		if _, choices := p.Suggest(text); !slices.Contains(choices, text) {
			r.typed = text
		}
	}
	return r.typed != ""
}

// over returns the property as it is to be shown.
func (r *refusal) over(p Property) Property {
	if p.Text != r.stored {
		*r = refusal{stored: p.Text}
	}
	if r.typed != "" {
		p.Text, p.Discard = r.typed, func() { r.typed = "" }
		p.Problems = []model.Problem{{Severity: model.Error, Message: "this is none of the choices, so it is not applied. Down lists them, and Esc goes back."}}
	}
	return p
}
