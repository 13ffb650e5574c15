package board

import (
	"slices"
	"strings"

	"hebt/diagram"
	"hebt/model"
	"hebt/nodelib"
)

// Delete removes the selected nodes and selects a neighbour, or cuts the selected link.
func (b *Board) Delete() {
	if b.linkSelected() {
		b.Disconnect()
		return
	}
	b.remove("Delete ")
}

func (b *Board) remove(verb string) {
	ids, t := b.topmost(), b.layout.Tree
	d := diagram.Drop{Label: verb + b.layout.Naming(ids), Edit: func(t *model.Tree) *model.Tree { return t.Remove(ids...) }}
	if place := t.Find(ids[0]).Place; place.Slot == model.AsChild {
		d.Still, d.Select = place.Parent, place.Parent
		for i, sibling := range t.Siblings(ids[0]) {
			if !b.selected[sibling.ID] {
				if d.Select = sibling.ID; i > place.Index {
					break
				}
			}
		}
	}
	b.apply(d)
}

// CanDisconnect reports whether the current node has a link above it.
func (b *Board) CanDisconnect() bool {
	box, ok := b.Current()
	return ok && box.Linked
}

// Disconnect cuts the link above the current node.
func (b *Board) Disconnect() {
	box, _ := b.Current()
	b.apply(b.layout.Cut(box.Node.ID, b.layouter))
}

// SelectAll selects every node in the picture.
func (b *Board) SelectAll() {
	var ids []model.ID
	var gather func(...*model.Node)
	gather = func(nodes ...*model.Node) {
		for _, n := range slices.Backward(nodes) {
			if !n.Collapsed {
				gather(n.Children...)
			}
			ids = append(ids, n.ID)
		}
	}
	gather(b.tops()...)
	b.ws.Select(ids...)
}

// tops returns the root, if there is one, and the loose nodes.
func (b *Board) tops() []*model.Node {
	root, loose := b.layout.Tree.Scope(b.scope.owner)
	if root == nil {
		return loose
	}
	return append([]*model.Node{root}, loose...)
}

// Tidy returns every node to the automatic layout, and brings the picture into view.
func (b *Board) Tidy() {
	owner, camera := b.scope.owner, b.camera
	changed := b.apply(diagram.Drop{Label: "Tidy", Edit: func(t *model.Tree) *model.Tree { return t.Tidy(owner) }})
	if b.showWhole(); !changed && b.camera == camera {
		b.ws.Say("Everything is tidy already.")
	}
}

// Turn switches between growing from the left and growing from the top. Places that were chosen by hand
// mean nothing the other way round, so they go.
func (b *Board) Turn() {
	b.apply(diagram.Drop{Label: "Change direction", Edit: (*model.Tree).Turn})
}

// CanReorder reports whether the current node has a sibling that many places on.
func (b *Board) CanReorder(by int) bool {
	box, ok := b.Current()
	return ok && box.Parent != nil && box.Index+by >= 0 && box.Index+by < len(box.Parent.Children)
}

// Reorder swaps the current node with its neighbour, -1 before it or 1 after. Their places stay as they are.
func (b *Board) Reorder(by int) {
	box, _ := b.Current()
	b.apply(diagram.Drop{Label: "Reorder " + box.Title, Still: box.Parent.ID, Edit: func(t *model.Tree) *model.Tree {
		return t.Update(box.Parent.ID, func(parent *model.Node) {
			parent.Children = slices.Clone(parent.Children)
			mine, other := *parent.Children[box.Index], *parent.Children[box.Index+by]
			mine.Offset, other.Offset = other.Offset, mine.Offset
			parent.Children[box.Index], parent.Children[box.Index+by] = &other, &mine
		})
	}})
	b.reveal()
}

// CanMakeRoot reports whether the current node is any but the root.
func (b *Board) CanMakeRoot() bool {
	box, ok := b.Current()
	return ok && (box.Loose || box.Parent != nil)
}

// MakeRoot makes the current node the root.
func (b *Board) MakeRoot() {
	box, _ := b.Current()
	b.apply(b.layout.MakeRoot(box.Node.ID))
	b.reveal()
}

// CanFold reports whether the current node has children.
func (b *Board) CanFold() bool {
	box, ok := b.Current()
	return ok && len(box.Node.Children) > 0
}

// Fold hides the children of the selected nodes or, if the current node's are hidden, shows them again.
func (b *Board) Fold() {
	box, _ := b.Current()
	ids, fold, verb := b.selectedThat(IsParent), !box.Node.Collapsed, "Unfold "
	if !b.selected[box.Node.ID] {
		ids = []model.ID{box.Node.ID}
	}
	if fold {
		verb = "Fold "
	}
	b.apply(diagram.Drop{Label: verb + b.layout.Naming(ids), Still: box.Node.ID, Edit: func(t *model.Tree) *model.Tree {
		return t.UpdateAll(ids, func(n *model.Node) { n.Collapsed = fold })
	}})
}

// Rename asks for the current node's label or, if its tag or link was chosen, for the name of its branch.
func (b *Board) Rename() {
	if (b.onTag || b.linkSelected()) && b.CanNameBranch() {
		b.NameBranch()
	} else {
		b.ws.WantField("label")
	}
}

// CanNameBranch reports whether the current node is a selector's child.
func (b *Board) CanNameBranch() bool {
	box, ok := b.Current()
	return ok && !box.Tag.Empty()
}

// NameBranch asks for the name of the current node's branch.
func (b *Board) NameBranch() {
	box, _ := b.Current()
	if b.camera.Zoom < fullZoom {
		b.ZoomTo(1)
	}
	b.reveal()
	b.OnNameBranch(box.Node.ID)
}

// SetBranch gives a branch of the tree in a file the name that was typed, or none.
func (b *Board) SetBranch(file string, id model.ID, typed string) {
	name := strings.TrimSpace(typed)
	label := "Name branch " + name
	if name == "" {
		label = "Remove branch name"
	}
	b.ws.EditNode(label, file, id, func(n *model.Node) { n.Branch = name })
}

// CanEditCondition reports whether the current node takes a condition, or has one all the same.
func (b *Board) CanEditCondition() bool {
	box, ok := b.Current()
	return ok && b.scope.owner == "" &&
		(box.Node.Condition != nil || box.Type != nil && box.Type.Condition != nodelib.NoCondition)
}

// EditCondition opens the current node's condition.
func (b *Board) EditCondition() {
	box, _ := b.Current()
	b.ws.OpenCondition(box.Node.ID)
}

const stateField = "with.state"

// openAt is Open for a double-click. On a node that holds a hint, the upper line leads to the state and
// the lower to the condition, as they read.
func (b *Board) openAt(at diagram.Point) {
	if box, _ := b.Current(); box.Node.SendsHint() && b.camera.ToPicture(at).Y < box.Rect.Centre().Y-1 {
		b.ws.WantField(stateField)
	} else {
		b.Open()
	}
}

// Open goes to the main thing of the current node: what it hides, its condition, its subtree, its hint's
// state or its values.
func (b *Board) Open() {
	box, _ := b.Current()
	switch subtree := b.ws.Project().Tree(box.Node.SubtreeName()); {
	case b.linkSelected() && b.CanNameBranch():
		b.NameBranch()
	case box.Folded > 0:
		b.Fold()
	case b.CanEditCondition():
		b.EditCondition()
	case subtree != nil && box.Node.SubtreeName() != "":
		b.enterSubtree(box.Node.ID, subtree)
	case box.Node.SendsHint() || b.scope.owner != "" && box.Node.Type == nodelib.Hint:
		b.ws.WantField(stateField)
	default:
		b.ws.WantField("")
	}
}
