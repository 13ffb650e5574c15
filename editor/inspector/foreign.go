package inspector

import (
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/editor/form"
	"hebt/editor/look"
)

// imported shows, read-only, what an import kept as text: each script, and then the rest.
func imported(foreign string) []form.Property {
	if strings.TrimSpace(foreign) == "" {
		return nil
	}
	var document yaml.Node
	if yaml.Unmarshal([]byte(foreign), &document) != nil || len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return []form.Property{keptHeading(), readOnly("foreign.text", "Text", foreign)}
	}
	var scripts, rest []form.Property
	eachPair(document.Content[0], func(format string, kept *yaml.Node) {
		if format != "scripts" {
			rest = append(rest, readOnly("foreign."+format, format, textOf(kept)))
			return
		}
		eachPair(kept, func(name string, script *yaml.Node) {
			p := readOnly("foreign.scripts."+name, name, textOf(script))
			p.Colour = look.ColourData
			scripts = append(scripts, p)
		})
	})
	var all []form.Property
	if len(scripts) > 0 {
		all = append([]form.Property{{Key: "foreign", Label: "Scripts",
			Help: "Kept as text and exported again. The preview does not run them."}}, scripts...)
	}
	if len(rest) > 0 {
		all = append(append(all, keptHeading()), rest...)
	}
	return all
}

func keptHeading() form.Property {
	return form.Property{Key: "foreign.kept", Label: "Kept from the import", Help: "An export to the same format writes this back."}
}

func readOnly(key, label, text string) form.Property {
	const mostLetters = 2000 // Every line costs time in each frame.
	if letters := []rune(text); len(letters) > mostLetters {
		text = string(letters[:mostLetters]) + "… (the tree's file has the rest)"
	}
	return form.Property{Key: key, Label: label, Help: strings.TrimSpace(text), Quoted: true}
}

func eachPair(mapping *yaml.Node, visit func(key string, value *yaml.Node)) {
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		visit(mapping.Content[i].Value, mapping.Content[i+1])
	}
}

func textOf(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode {
		return n.Value
	}
	n.Style &^= yaml.FlowStyle
	text, _ := yaml.Marshal(n) // What has just been parsed can be written.
	return string(text)
}
