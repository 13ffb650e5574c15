package diff

import (
	"fmt"
	"strconv"
	"strings"

	"hebt/model"
	"hebt/nodelib"
	"hebt/prose"
)

// plain quotes a text unless it is one word, so that a change always takes one line.
func plain(text string) string {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return !model.IsWordRune(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// brief quotes the start of a text that only has to be recognised.
func brief(text string) string {
	const most = 60
	if runes := []rune(strings.TrimSpace(text)); len(runes) > most {
		return strconv.Quote(string(runes[:most]) + "…")
	}
	return strconv.Quote(strings.TrimSpace(text))
}

// valueWords is empty for no value, and shows the kind of a text that reads as a number.
func valueWords(v nodelib.Value) string {
	switch {
	case !v.Given():
		return ""
	case v.Typed() != v.Text:
		return v.Typed()
	}
	return plain(v.Text)
}

func fieldWords(key string) string {
	switch key {
	case "branch":
		return "the branch name"
	case "success":
		return "the success rate"
	case "label", "note", "weight", "type":
		return "the " + key
	}
	return plain(strings.TrimPrefix(strings.TrimPrefix(key, model.UnknownField), model.ParamField))
}

// changeWords says that a value of something was set, removed or changed.
func changeWords(field, owner, was, is string) string {
	if owner != "" {
		field += " of " + owner
	}
	switch {
	case was == "":
		return fmt.Sprintf("set %s to %s", field, is)
	case is == "":
		return fmt.Sprintf("removed %s, which was %s", field, was)
	}
	return fmt.Sprintf("changed %s from %s to %s", field, was, is)
}

func treeWords(t *model.Tree) string {
	if t.IsHint() {
		return "the hint tree " + plain(t.Name)
	}
	return "the tree " + plain(t.Name)
}

// title calls a node by its branch, or as the canvas does.
func (v version) title(n *model.Node) string {
	if n.Branch != "" {
		return "branch " + plain(n.Branch)
	}
	return brief(model.CaptionOf(v.project.Catalog(), n, false).Title)
}

// name is title with the node's main values.
func (v version) name(n *model.Node) string {
	if n.Branch != "" || n.Label != "" {
		return v.title(n)
	}
	caption := model.CaptionOf(v.project.Catalog(), n, false)
	return brief(caption.Title + " " + caption.Detail)
}

func (v version) typeTitle(n *model.Node) string {
	if d := v.project.Catalog().Node(n.Type); d != nil && d.Builtin {
		return plain(d.Title())
	}
	return plain(n.Type)
}

func (v version) condition(n *model.Node) string {
	if n == nil {
		return ""
	}
	return strconv.Quote(model.ConditionWords(v.project.Catalog(), n))
}

// list names the first few nodes after a lead, or is empty for none.
func (v version) list(lead string, nodes []*model.Node) string {
	const few = 4
	var names []string
	for i, n := range nodes {
		if i == few && len(nodes) > few+1 {
			names = append(names, fmt.Sprintf("%d more nodes", len(nodes)-few))
			break
		}
		names = append(names, v.name(n))
	}
	if len(names) == 0 {
		return ""
	}
	return lead + prose.Listed(names, "and")
}

func (v version) parent(n *model.Node) *model.Node {
	return v.tree.Node(v.tree.Find(n.ID).Place.Parent)
}

// within places a node by the nearest one above it that has a name, if any has.
func (v version) within(n *model.Node) string {
	for above := v.parent(n); above != nil; above = v.parent(above) {
		if above.Branch != "" || above.Label != "" {
			return " in " + v.title(above)
		}
	}
	return ""
}

// holder names what a node hangs from.
func (v version) holder(n *model.Node) string {
	switch parent := v.parent(n); {
	case parent == nil && n == v.tree.Root:
		return "the top of the tree"
	case parent == nil:
		return "the loose nodes"
	case parent.Branch != "" || parent.Label != "":
		return v.title(parent)
	case parent == v.tree.Root:
		return "the root " + v.title(parent)
	default:
		return v.title(parent) + v.within(parent)
	}
}

func (v version) whence(n *model.Node) string { return "from " + v.holder(n) }

func (v version) whither(n *model.Node) string {
	if parent := v.parent(n); parent != nil && len(parent.Children) > 1 {
		return "to " + v.holder(n) + ", " + v.rank(n)
	}
	return "to " + v.holder(n)
}

// rank places a node among its siblings.
func (v version) rank(n *model.Node) string {
	parent, i := v.parent(n), v.tree.Find(n.ID).Place.Index
	switch {
	case parent == nil:
		return "at the top"
	case i > 0:
		return "after " + v.name(parent.Children[i-1])
	case len(parent.Children) > 1:
		return "before " + v.name(parent.Children[1])
	}
	return "under " + v.name(parent)
}
