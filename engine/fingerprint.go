package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
)

// fingerprint tells a tree's versions apart. Trees with the same one run alike and lay
// their levels out alike. Ids and labels do not count, nor does the rest of the bundle.
func (t *tree) fingerprint() string {
	t.hashed.Do(func() {
		h := sha256.New()
		hashf(h, "%t", t.stepwise)
		for _, below := range t.over {
			hashf(h, "over %q", below.name)
		}
		for _, hint := range t.exposed {
			hashf(h, "hint %q", hint.name)
		}
		hashParams(h, t.params)
		hashNode(h, t.root)
		t.hash = hex.EncodeToString(h.Sum(nil)[:12])
	})
	return t.hash
}

func hashNode(h io.Writer, d *def) {
	hashf(h, "(%q %q %v %q %q", d.typeName, d.branch, d.weight, d.name, d.references)
	hashParams(h, d.params)
	for _, v := range d.given {
		hashf(h, "given %d %q", v.kind, v)
	}
	if d.test != nil {
		hashf(h, "if")
		hashNode(h, d.test)
	}
	for _, kid := range d.kids {
		hashNode(h, kid)
	}
	if d.op == opSubtree {
		hashNode(h, d.other.root)
	} else if d.other != nil {
		hashf(h, "to %q", d.other.name)
	}
	hashf(h, ")")
}

func hashParams(h io.Writer, params []Param) {
	for _, p := range params {
		hashf(h, "param %q %s %d %q %q", p.Name, p.Type, p.Default.kind, p.Default, p.Values)
	}
}

func hashf(h io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(h, format, args...) // A hash takes all that it is given.
}
