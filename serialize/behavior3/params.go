package behavior3

import (
	"slices"

	"hebt/nodelib"
)

// parameters are those of a tree or a type, as its declaration and its uses show them.
type parameters struct {
	list     []nodelib.Param
	index    map[string]int
	stated   int      // how many come from a mark, and so keep their types
	defaults []string // those that have one
	reserved string
}

// declaredIn takes the parameters out of a tree's or a custom node's properties.
func declaredIn(properties *value, reserved string) *parameters {
	ps := &parameters{index: map[string]int{}, reserved: reserved}
	for _, v := range embedded(properties.get(markParams).str()).items() {
		p := nodelib.Param{Name: v.get("name").str(), Type: nodelib.ParamType(v.get("type").str()), Values: v.get("values").texts(),
			Min: settingOf(v.get("min"), false), Max: settingOf(v.get("max"), false), Optional: v.get("optional") != nil, Doc: v.get("doc").str()}
		if _, twice := ps.index[p.Name]; !twice && slices.Contains(nodelib.ParamTypes(), p.Type) {
			ps.index[p.Name], ps.list = len(ps.list), append(ps.list, p)
		}
	}
	if ps.stated = len(ps.list); ps.stated > 0 {
		properties.remove(markParams)
	}
	for _, s := range takeSettings(properties, false, reserved) {
		p := ps.observe(s)
		p.Default, p.Optional, ps.defaults = s.Value, false, append(ps.defaults, s.Name)
	}
	return ps
}

// known wraps parameters that the project has already.
func known(list []nodelib.Param) *parameters {
	ps := &parameters{list: slices.Clone(list), index: map[string]int{}, stated: len(list)}
	for i, p := range list {
		if ps.index[p.Name] = i; p.Default.Given() {
			ps.defaults = append(ps.defaults, p.Name)
		}
	}
	return ps
}

// takeSettings removes the properties that a parameter can hold, and returns them.
func takeSettings(properties *value, references bool, reserved string) []nodelib.Setting {
	var settings []nodelib.Setting
	properties.parts = slices.DeleteFunc(properties.parts, func(m *value) bool {
		v := settingOf(m, references)
		if !v.Given() || m.key == reserved {
			return false
		}
		settings = append(settings, nodelib.Setting{Name: m.key, Value: v})
		return true
	})
	return settings
}

// observe adds or widens a parameter so that it takes the value.
func (ps *parameters) observe(s nodelib.Setting) *nodelib.Param {
	fits := nodelib.TypeString
	if _, isReference := s.Value.Reference(); isReference {
		fits = nodelib.TypeAny
	} else if s.Value.Kind == nodelib.NumberValue {
		fits = nodelib.TypeFloat
	} else if s.Value.Kind == nodelib.BoolValue {
		fits = nodelib.TypeBool
	}
	i, ok := ps.index[s.Name]
	if !ok {
		i = len(ps.list)
		ps.index[s.Name], ps.list = i, append(ps.list, nodelib.Param{Name: s.Name, Type: fits, Optional: true})
	}
	if i >= ps.stated && ps.list[i].Type != fits {
		ps.list[i].Type = nodelib.TypeAny
	}
	return &ps.list[i]
}

// take removes from a node's properties those that become its settings. It also says whether any was left to its default.
func (ps *parameters) take(properties *value, references bool) (settings []nodelib.Setting, omits bool) {
	settings = takeSettings(properties, references, ps.reserved)
	given := 0
	for _, s := range settings {
		if ps.observe(s).Default.Given() {
			given++
		}
	}
	return settings, given < len(ps.defaults)
}

// declaration is the inverse of declaredIn. It marks parameters that their defaults and uses would not show
// truly; imported says that those without a default were found by their uses.
func declaration(params []nodelib.Param, imported bool) *value {
	properties, stated, needed := newObject(), listOf(nil), false
	for i := range params {
		p := &params[i]
		properties.add(p.Name, propertyOf(p.Default, p, false))
		needed = needed || p.Required() || !p.Default.Given() && !imported ||
			p.Type == nodelib.TypeInt || p.Type == nodelib.TypeEnum || p.Min.Given() || p.Max.Given()
		v := newObject().add("name", textOf(p.Name)).add("type", textOf(string(p.Type))).
			add("min", propertyOf(p.Min, nil, false)).add("max", propertyOf(p.Max, nil, false))
		if len(p.Values) > 0 {
			v.add("values", listOf(p.Values))
		}
		if p.Optional {
			v.add("optional", yes())
		}
		if p.Doc != "" {
			v.add("doc", textOf(p.Doc))
		}
		stated.parts = append(stated.parts, v)
	}
	if needed {
		properties.set(markParams, textOf(stated.compact()))
	}
	return properties
}

// withKept adds the properties that the model could not hold, unless it has a value for them now.
func withKept(properties *value, kept string) *value {
	if kept == "" {
		return properties
	}
	has := map[string]bool{}
	for _, m := range properties.parts {
		has[m.key] = true
	}
	for _, m := range embedded(kept).members() {
		if !has[m.key] {
			properties.parts = append(properties.parts, m)
		}
	}
	return properties
}
