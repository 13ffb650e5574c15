package btcpp_test

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

// xmlNode is read by encoding/xml, so that the comparison shares no code with what it judges.
type xmlNode struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []xmlNode  `xml:",any"`
	Text     string     `xml:",chardata"`
}

func (n xmlNode) attr(name string) string {
	for _, a := range n.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (n xmlNode) lines(indent string) string {
	text := indent + n.XMLName.Local
	for _, a := range n.Attrs {
		text += fmt.Sprintf(" %s=%q", a.Name.Local, a.Value)
	}
	text += "\n"
	for _, child := range n.Children {
		text += child.lines(indent + " ")
	}
	return text
}

var (
	xmlAside  = regexp.MustCompile(`(?s)<!--.*?-->|<\?.*?\?>`)
	xmlQuoted = regexp.MustCompile(`=\s*"[^"]*"`)
)

func parseXML(t tester, data []byte) (root xmlNode) {
	t.Helper()
	data = xmlQuoted.ReplaceAllFunc(xmlAside.ReplaceAll(data, nil), func(value []byte) []byte {
		return bytes.ReplaceAll(value, []byte("<"), []byte("&lt;"))
	})
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false
	if err := decoder.Decode(&root); err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return root
}

// contents are a file's trees and model, with those of its includes in place.
type contents struct {
	trees string
	model []xmlNode
	seen  []string
}

func (c *contents) add(t tester, path string, data []byte) *contents {
	c.seen = append(c.seen, path)
	for _, n := range parseXML(t, data).Children {
		switch included := filepath.Join(filepath.Dir(path), n.attr("path")); n.XMLName.Local {
		case "BehaviorTree":
			c.trees += n.lines("")
		case "TreeNodesModel":
			c.model = append(c.model, n.Children...)
		case "include":
			if data, err := os.ReadFile(included); err == nil && !slices.Contains(c.seen, included) {
				c.add(t, included, data)
			}
		}
	}
	return c
}

func firstDifference(want, got string) string {
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return fmt.Sprintf("line %d:\nwant %s\n got %s", i+1, a[i], b[i])
		}
	}
	return "in length"
}

func sameAsSource(t tester, path string, source []byte, exported string) {
	t.Helper()
	want, got := new(contents).add(t, path, source), new(contents).add(t, "/nowhere/export.xml", []byte(exported))
	if want.trees != got.trees {
		t.Errorf("the trees differ %s", firstDifference(want.trees, got.trees))
	}
	before, after := parseXML(t, source), parseXML(t, []byte(exported))
	for _, a := range before.Attrs {
		if a.Name.Space == "" && a.Name.Local != "xmlns" && after.attr(a.Name.Local) != a.Value {
			t.Errorf("the root's %s is %q, not %q", a.Name.Local, after.attr(a.Name.Local), a.Value)
		}
	}
	if before.attr("BTCPP_format") != after.attr("BTCPP_format") {
		t.Errorf("the format has changed")
	}
	seen := map[string]bool{}
	for _, declared := range want.model {
		id := declared.attr("ID")
		if seen[id] {
			continue
		}
		seen[id] = true
		i := slices.IndexFunc(got.model, func(n xmlNode) bool { return n.attr("ID") == id && n.XMLName == declared.XMLName })
		if i < 0 {
			t.Errorf("the model lacks %s", id)
			continue
		}
		for _, port := range declared.Children {
			if !slices.ContainsFunc(got.model[i].Children, func(n xmlNode) bool {
				return n.lines("") == port.lines("") && strings.Contains(n.Text, strings.TrimSpace(port.Text))
			}) {
				t.Errorf("the model of %s lacks %s in\n%s", id, port.lines(""), got.model[i].lines(""))
			}
		}
	}
}

func roundTrips(t tester, source exchange.Source) imported {
	t.Helper()
	read := mustRead(t, source)
	read.passesChecks(t)
	exported, _ := read.write(t)
	sameAsSource(t, source.Path, source.Data, exported)
	saved := read.saved(t)
	saved.Notes = read.Notes
	saved.passesChecks(t)
	if again, _ := saved.write(t); again != exported {
		t.Errorf("after a save the export differs %s", firstDifference(exported, again))
	}
	return read
}

const corpus = "../../../shared/corpus/btcpp"

// HEBT_BTCPP_CORPUS names a folder of other files to try.
func TestRealFilesComeBackAsTheyWere(t *testing.T) {
	dir := cmp.Or(os.Getenv("HEBT_BTCPP_CORPUS"), corpus)
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no corpus")
	}
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".xml" && filepath.Ext(path) != ".btproj" {
			return err
		}
		t.Run(strings.TrimPrefix(path, dir+"/"), func(t *testing.T) {
			data := fileText(t, path)
			if !btcpp.Recognises(data) {
				t.Fatal("not recognised")
			}
			roundTrips(t, exchange.Source{Path: path, Data: data, Read: os.ReadFile})
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestRealTreesJoinTheirModel(t *testing.T) {
	paths, _ := filepath.Glob(corpus + "/navigation2/*recovery.xml")
	if len(paths) == 0 {
		t.Skip("no corpus")
	}
	path := corpus + "/navigation2/nav2_tree_nodes.xml"
	nodes := mustRead(t, exchange.Source{Path: path, Data: fileText(t, path)})
	if len(nodes.Trees) != 0 || nodes.project.Catalog().Condition("GoalUpdated") == nil {
		t.Fatal("a model must give just a library")
	}
	for _, path := range paths {
		roundTrips(t, exchange.Source{Path: path, Data: fileText(t, path), Known: nodes.saved(t).project})
	}
}
