package btcpp

import (
	"encoding/json"
	"slices"
	"strings"

	"hebt/serialize/xmltext"
)

type (
	element   = xmltext.Element
	attribute = xmltext.Attr
)

// attributes are those of one element, in order.
type attributes []xmltext.Attr

func (a attributes) find(name string) (string, bool) {
	for _, attr := range a {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}

func (a attributes) get(name string) string {
	value, _ := a.find(name)
	return value
}

func (a attributes) has(name string) bool {
	_, found := a.find(name)
	return found
}

func (a attributes) isTrue(name string) bool {
	value := strings.TrimSpace(a.get(name))
	return value == "1" || strings.EqualFold(value, "true")
}

func (a attributes) names() []string {
	names := make([]string, len(a))
	for i, attr := range a {
		names[i] = attr.Name
	}
	return names
}

func (a attributes) equal(b attributes) bool {
	return slices.EqualFunc(a, b, func(x, y xmltext.Attr) bool { return x.Name == y.Name && x.Value == y.Value })
}

// set changes an attribute where it stands, or adds it at the end.
func (a *attributes) set(name, value string) {
	for i := range *a {
		if (*a)[i].Name == name {
			(*a)[i].Value = value
			return
		}
	}
	*a = append(*a, xmltext.Attr{Name: name, Value: value})
}

// setGiven is set for a value that is left out when empty.
func (a *attributes) setGiven(name, value string) {
	if value != "" {
		a.set(name, value)
	}
}

// fill adds those of the others that are not there yet.
func (a *attributes) fill(others attributes) {
	for _, attr := range others {
		if !a.has(attr.Name) {
			*a = append(*a, attr)
		}
	}
}

func (a *attributes) remove(name string) {
	*a = slices.DeleteFunc(*a, func(attr xmltext.Attr) bool { return attr.Name == name })
}

// take removes an attribute and returns its value. An empty one stays, since nothing else would remember it.
func (a *attributes) take(name string) string {
	value := a.get(name)
	if value != "" {
		a.remove(name)
	}
	return value
}

// arrange puts the attributes in a remembered order, with new ones last.
func (a attributes) arrange(order []string) {
	if len(order) == 0 {
		return
	}
	ranks := make(map[string]int, len(order))
	for i, name := range order {
		ranks[name] = i - len(order)
	}
	slices.SortStableFunc(a, func(x, y xmltext.Attr) int { return ranks[x.Name] - ranks[y.Name] })
}

func attributesOf(e *element) attributes { return e.Attrs }

func pairs(namesAndValues ...string) (a attributes) {
	for i := 0; i < len(namesAndValues); i += 2 {
		a.set(namesAndValues[i], namesAndValues[i+1])
	}
	return a
}

// joinList puts texts in one attribute: a lone one as it is, others as a JSON array.
func joinList(texts []string) string {
	switch {
	case len(texts) == 0:
		return ""
	case len(texts) == 1 && texts[0] != "" && texts[0][0] != '[':
		return texts[0]
	}
	encoded, _ := json.Marshal(texts) // Strings always encode.
	return string(encoded)
}

func splitList(text string) (texts []string) {
	if text != "" && (text[0] != '[' || json.Unmarshal([]byte(text), &texts) != nil) {
		return []string{text}
	}
	return texts
}
