package luafile

import (
	"fmt"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// subtree is a tree for subtree nodes to run.
type subtree struct {
	name string
	// params maps the script's names of the parameters that it takes to its own.
	params map[string]string
	// undeclared are parameters of the tree around it, which that must pass on.
	undeclared []string
	hinting    bool
	exposes    []string // if it is a known tree
}

func (b *builder) runSubtree(g *growing, n *model.Node, it *item) {
	sub := b.knownSubtree(it)
	if sub == nil {
		sub = b.newSubtree(g, it)
	}
	g.hinting = g.hinting || sub.hinting
	for _, hint := range sub.exposes {
		g.exposed[hint] = true
	}
	n.Set("tree", nodelib.Text(sub.name))
	for i, arg := range it.args {
		if name := sub.params[it.params[i].Name]; name != "" {
			g.give(n, name, arg, &it.params[i])
		}
	}
	for _, name := range sub.undeclared {
		if it.inPlace && nodelib.FindParam(it.params, name) == nil {
			g.give(n, sub.params[name], table{{"param", name}}, nil)
		}
	}
}

func numbered(name string, n int) string {
	if n == 0 {
		return name
	}
	return fmt.Sprint(name, "_", n)
}

// knownSubtree returns a known tree that runs as the item does: that of its name, or one that an earlier import made of it.
func (b *builder) knownSubtree(it *item) *subtree {
	signature := it.signature()
	key := fmt.Sprintf("known %q %s %s", it.subtree, literal(describe(it.params, it.args)), signature)
	sub, asked := b.filled[key]
	for n := 0; !asked && sub == nil && b.ctx.Err() == nil; n++ {
		t := b.project.Tree(numbered(it.subtree, n))
		if t == nil && n > 0 {
			break
		}
		if t != nil && !b.names[t.Name] && b.signatureOf(t, it) == signature {
			sub = &subtree{name: t.Name, params: map[string]string{}, hinting: t.IsHint(), exposes: b.project.Exposed(t)}
			for _, p := range t.Params {
				sub.params[p.Name] = p.Name
			}
		}
	}
	b.filled[key] = sub
	return sub
}

// signatureOf exports a use of a known tree with the item's values, and reads that back. It is empty if that fails.
func (b *builder) signatureOf(known *model.Tree, it *item) string {
	use := &model.Node{Type: nodelib.Subtree}
	g := &growing{tree: &model.Tree{Root: use}, params: map[string]string{}, keys: map[string]bool{}}
	use.Set("tree", nodelib.Text(known.Name))
	for i, arg := range it.args {
		if nodelib.FindParam(known.Params, it.params[i].Name) != nil {
			g.give(use, it.params[i].Name, arg, &it.params[i])
		}
	}
	key := fmt.Sprintf("%#v %q", use.With, g.undeclared)
	if signature, asked := b.signatures[key]; asked {
		return signature
	}
	b.signatures[key] = ""
	if script, err := EncodeTree(b.project, g.tree); err == nil {
		if read, err := newParser(b.ctx, textfile.ToLF(script), b.project.Catalog()).script(); err == nil && read[0].root != nil {
			b.signatures[key] = read[0].root.signature()
		}
	}
	return b.signatures[key]
}

func (b *builder) newSubtree(host *growing, it *item) *subtree {
	params := it.params
	if it.inPlace {
		params = nil
	}
	key := fmt.Sprintf("new %q %s %x", it.subtree, literal(describe(params, nil)), it.inside)
	if sub := b.filled[key]; sub != nil {
		return sub
	}
	// One filling of a tree leaves the plain name to the tree itself, which may be imported later.
	isFilling, n := len(params) < len(it.params), 0
	for name := it.subtree; n == 0 && isFilling || b.names[name] || b.project.Tree(name) != nil; name = numbered(it.subtree, n) {
		b.numbered[it.subtree]++
		n = b.numbered[it.subtree]
	}
	t := &model.Tree{Name: numbered(it.subtree, n), Pace: host.host.Pace}
	if isFilling {
		b.note(it.pos, "the subtree %q has its parameters filled in here, and is imported as %q", it.subtree, t.Name)
	} else if n > 0 {
		b.note(it.pos, "another tree is called %q, so this subtree is imported as %q", it.subtree, t.Name)
	}
	b.names[t.Name], b.subtrees = true, append(b.subtrees, t)
	var root *item
	if len(it.children) > 0 {
		root = it.children[0]
	}
	g := b.grow(t, host.host, params, root)
	if g.hinting {
		t.Over = host.host.Over
	}
	b.filled[key] = &subtree{name: t.Name, params: g.params, undeclared: g.undeclared, hinting: g.hinting}
	return b.filled[key]
}
