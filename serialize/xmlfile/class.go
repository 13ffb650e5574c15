package xmlfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/model"
	"hebt/nodelib"
)

// itemKey tells items apart: nodes and conditions come from libraries that are numbered apart.
type itemKey struct {
	id          string
	inCondition bool
}

// itemsOf finds the types of a project by their numbers. Of two with one number, the first counts.
func itemsOf(p *model.Project) map[itemKey]*nodelib.Descriptor {
	items := map[itemKey]*nodelib.Descriptor{}
	add := func(id string, d *nodelib.Descriptor) {
		if d == nil || id == "" {
			return
		}
		if key := (itemKey{itemID(id), d.Kind.InCondition()}); items[key] == nil {
			items[key] = d
		}
	}
	for _, l := range p.Libraries() {
		for _, d := range l.Entries {
			add(d.ItemID, d)
		}
		// A library may restate one built-in several times, each with values of its own.
		for _, restated := range l.Builtins {
			if builtin := p.Catalog().Builtin(restated.Name); builtin != nil {
				d := *builtin
				d.Params = append([]nodelib.Param(nil), d.Params...)
				for i := range min(len(d.Params), len(restated.Params)) {
					d.Params[i].Initial = cmp.Or(restated.Params[i].Initial, d.Params[i].Initial)
				}
				add(restated.ItemID, &d)
			}
		}
	}
	return items
}

// placeholder is the type of a node whose number no library has. The canvas and the checks show it.
func (k itemKey) placeholder() string {
	if k.inCondition {
		return "item " + k.id + " of a missing condition library"
	}
	return "item " + k.id + " of a missing node library"
}

var placeholderType = regexp.MustCompile(`^item (\S+) of a missing (node|condition) library$`)

func placeholderItem(typeName string) (itemKey, bool) {
	found := placeholderType.FindStringSubmatch(typeName)
	if found == nil {
		return itemKey{}, false
	}
	return itemKey{found[1], found[2] == "condition"}, itemID(found[1]) == found[1]
}

// HasPlaceholders reports whether a tree has nodes whose ItemId was in no library when it was read.
func HasPlaceholders(t *model.Tree) bool {
	for n := range t.All() {
		if _, ok := placeholderItem(n.Type); ok {
			return true
		}
	}
	return false
}

// classOf returns the xsi:type that the original editor has for a type. An unknown type goes by its node's shape.
func classOf(d *nodelib.Descriptor, n *model.Node, inCondition bool) string {
	switch {
	case inCondition:
		return "ConditionNode"
	case d == nil && len(n.Children) == 1, d != nil && d.Kind == nodelib.Decorator:
		return "DecoratorNode"
	case d == nil && len(n.Children) > 1:
		return "SequenceNode"
	case d == nil:
		return "ActionNode"
	case d.Selector:
		return "SelectorNode"
	case d.Name == nodelib.Parallel:
		return "ParallelNode"
	case d.Kind == nodelib.Composite:
		return "SequenceNode"
	case d.Name == "wait_until":
		return "RunUntilConditionNode"
	case d.Name == nodelib.Check || d.Name == nodelib.Assert:
		return "ConditionNode"
	case d.Levels == nodelib.HintOnly:
		return "HintNode"
	}
	return "ActionNode"
}

const usualSize = 30

// remembered is what only the original editor needs of a node, where that is not the usual. It is the last
// key of the node's foreign. Item and Class count only while the node is of that Type.
type remembered struct {
	Type  string    `yaml:"type"`
	Item  string    `yaml:"item_id"`
	Class string    `yaml:"class"`
	Size  []float32 `yaml:"size"`
}

func (m remembered) String() string {
	var lines strings.Builder
	for _, pair := range [][2]string{{"type", m.Type}, {"item_id", m.Item}, {"class", m.Class}} {
		if pair[1] != "" {
			fmt.Fprintf(&lines, "  %s: %s\n", pair[0], strconv.Quote(pair[1]))
		}
	}
	if m.Size != nil {
		fmt.Fprintf(&lines, "  size: [%s, %s]\n", coordinate(m.Size[0]), coordinate(m.Size[1]))
	}
	if lines.Len() == 0 {
		return ""
	}
	return "xml:\n" + lines.String()
}

// remember adds to a node's foreign, unless that is no map with room for it.
func remember(foreign string, m remembered) string {
	block := m.String()
	if block == "" || foreign == "" {
		return foreign + block
	}
	var keys map[string]yaml.Node
	if yaml.Unmarshal([]byte(foreign+block), &keys) != nil || keys["xml"].Kind != yaml.MappingNode {
		return foreign
	}
	return foreign + block
}

// recall is the inverse of remember.
func recall(foreign string) (rest string, m remembered) {
	at := strings.LastIndex("\n"+foreign, "\nxml:\n")
	if at < 0 {
		return foreign, m
	}
	var block struct{ XML remembered }
	decoder := yaml.NewDecoder(strings.NewReader(foreign[at:]))
	decoder.KnownFields(true)
	if decoder.Decode(&block) != nil || block.XML.Size != nil && len(block.XML.Size) != 2 || block.XML.String() == "" {
		return foreign, m
	}
	return foreign[:at], block.XML
}

func coordinate(n float32) string { return strconv.FormatFloat(float64(n), 'f', -1, 32) }
