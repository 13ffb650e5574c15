package schemas

import "maps"

// schema is a JSON Schema, or a part of one.
type schema map[string]any

// keys are the keys of a YAML map, each with the schema of its value.
type keys map[string]schema

func (s schema) with(keyword string, value any) schema {
	changed := maps.Clone(s)
	changed[keyword] = value
	return changed
}

func (s schema) about(doc string) schema {
	if doc == "" {
		return s
	}
	return s.with("description", doc)
}

// suggesting offers values for completion, and allows others.
func (s schema) suggesting(values []string) schema {
	if len(values) == 0 {
		return s
	}
	return s.with("examples", values)
}

func ref(definition string) schema { return schema{"$ref": "#/definitions/" + definition} }

// described is a ref with a description, which draft-07 would ignore beside the $ref itself.
func described(doc, definition string) schema {
	return schema{"allOf": []schema{ref(definition)}}.about(doc)
}

func anything(doc string) schema { return schema{}.about(doc) }

// text takes any single value, since names are read as they are spelt: 007, true and null are texts.
func text(doc string) schema {
	return schema{"type": []string{"string", "number", "boolean", "null"}}.about(doc)
}

// onOff takes yes, no, on and off too, which are texts in YAML 1.2.
func onOff(doc string) schema {
	const words = "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"
	return schema{"type": []string{"boolean", "string"}, "pattern": words, "patternErrorMessage": "Give true or false."}.about(doc)
}

func whole(doc string, least float64) schema {
	return schema{"type": "integer", "minimum": least}.about(doc)
}

func number(doc string, least float64) schema {
	return schema{"type": "number", "minimum": least}.about(doc)
}

func fraction(doc string) schema { return number(doc, 0).with("maximum", 1) }

func choice(doc string, values ...string) schema { return schema{"enum": values}.about(doc) }

// list, like mapOf and an object that requires nothing, may be left blank.
func list(doc string, item schema) schema {
	return schema{"type": []string{"array", "null"}, "items": item}.about(doc)
}

// names is a list of names, or one name without brackets.
func names(doc string, known ...string) schema {
	name := text("").suggesting(known)
	return name.with("type", []string{"array", "string", "number", "boolean", "null"}).with("items", name).about(doc)
}

// mapOf is a map with any keys, of which the known ones are offered.
func mapOf(doc string, value schema, known ...string) schema {
	s := schema{"type": []string{"object", "null"}, "additionalProperties": value}.about(doc)
	if len(known) == 0 {
		return s
	}
	offered := keys{}
	for _, name := range known {
		offered[name] = value
	}
	return s.with("properties", offered)
}

// object is a map with these keys and no others.
func object(doc string, properties keys, required ...string) schema {
	s := schema{"type": []string{"object", "null"}, "properties": properties, "additionalProperties": false}.about(doc)
	if len(required) == 0 {
		return s
	}
	return s.with("type", "object").with("required", required)
}

// document is the top level of a file.
func document(doc string, properties keys, required ...string) schema {
	properties["hebt"] = schema{"const": 1}.about("The format's version.")
	return object(doc, properties, append([]string{"hebt"}, required...)...)
}
