package yamlfile_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"hebt/model"
	"hebt/serialize"
	"hebt/serialize/yamlfile"
)

func TestAnyDocumentComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { requireStable(t, (&maker{T: t}).document()) })
}

func TestAnyNodesComeBackFromTheClipboard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &maker{T: t}
		nodes := []*model.Node{m.node(1), m.node(0)}
		read, err := yamlfile.DecodeNodes(yamlfile.EncodeNodes(nodes))
		if err != nil {
			t.Fatalf("%v", err)
		}
		requireEqual(t, meaning(t, read), meaning(t, nodes))
	})
}

func TestUnknownKeysOfAnyNameAreKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &maker{T: t}
		entry := fmt.Sprintf("? %s : {? %s : [%s]}", strconv.Quote(m.text()+"!"), strconv.Quote(m.text()), strconv.Quote(m.text()))
		source := fmt.Sprintf("{hebt: 1, library: l, %[1]s, actions: [{name: a, %[1]s, lua: {%[1]s}, preview: {%[1]s, then: {%[1]s}}}]}", entry)
		written := requireStable(t, decode(t, "l.nodes.yaml", source))
		if !sameData(source, written) {
			t.Fatalf("%s\nbecame\n%s", source, written)
		}
	})
}

// sameData compares two files as yaml.v3 reads them by itself.
func sameData(a, b string) bool {
	var first, second any
	return yaml.Unmarshal([]byte(a), &first) == nil && yaml.Unmarshal([]byte(b), &second) == nil && reflect.DeepEqual(first, second)
}

// withComments puts comments wherever they leave the data as it is, and returns them too.
func withComments(m *maker, source string) (string, []string) {
	var added []string
	for i := range 1 + m.upTo(7) {
		comment := fmt.Sprintf(`# <%d> "it's: [{`, i)
		var places []int
		for at := range len(source) {
			if strings.ContainsRune("\n,{[", rune(source[at])) || source[at] == '-' && strings.HasPrefix(source[at:], "- ") {
				places = append(places, at)
			}
		}
		at, indent := rapid.SampledFrom(places).Draw(m.T, "place"), strings.Repeat(" ", m.upTo(12))
		var insertion string
		switch {
		case source[at] != '\n':
			column := at - strings.LastIndexByte(source[:at], '\n')
			at, insertion = at+1, " "+comment+"\n"+strings.Repeat(" ", column)
		case m.flag():
			insertion = " " + comment
		default:
			insertion = "\n" + indent + comment + strings.Repeat("\n", m.upTo(1))
		}
		if next := source[:at] + insertion + source[at:]; sameData(source, next) {
			source, added = next, append(added, comment)
		}
	}
	return source, added
}

func TestNoCommentIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &maker{T: t}
		file := rapid.SampledFrom(samples()).Draw(t, "sample")
		clean := sample(t, file)
		if m.flag() {
			document := m.document()
			file, clean = document.File(), encode(t, document)
		}
		source, comments := withComments(m, clean)
		document := decode(t, file, source)
		requireEqual(t, meaning(t, document), meaning(t, decode(t, file, clean)))
		written := requireStable(t, document)
		for _, comment := range comments {
			if strings.Count(written, comment) != 1 {
				t.Fatalf("%s is not there once in\n%s\nfrom\n%s", comment, written, source)
			}
		}
	})
}

func FuzzDecode(f *testing.F) {
	for i, name := range samples() {
		f.Add(uint8(i), sample(f, name))
	}
	f.Add(uint8(0), "hebt: 1\nroot: &a {type: a, children: [*a]}")
	f.Add(uint8(0), "- {type: if, id: a, condition: &c {type: Alive}, loose: [*c]}\n- type: wait # Copied.\n  with: {seconds: 1}")
	f.Add(uint8(0), "hebt: 1\nnodes: [{type: a, id: a, children: [{type: b}]}]\nlayout: {offsets: {a: [1, 2]}, collapsed: [a]}")
	f.Fuzz(func(t *testing.T, kind uint8, source string) {
		if nodes, err := yamlfile.DecodeNodes([]byte(source)); err == nil {
			again, err := yamlfile.DecodeNodes(yamlfile.EncodeNodes(nodes))
			if err != nil {
				t.Fatalf("what was pasted cannot be copied: %v", err)
			}
			requireEqual(t, meaning(t, again), meaning(t, nodes))
		}
		document := serialize.Decode(samples()[int(kind)%len(samples())], []byte(source))
		broken, isBroken := document.(*model.Broken)
		if !isBroken {
			requireStable(t, document)
		} else if len(broken.Problems) == 0 || slices.ContainsFunc(broken.Problems, func(p model.Problem) bool { return p.Pos.Line < 1 }) {
			t.Fatalf("problems without a place: %v", broken.Problems)
		}
	})
}
