package xmlfile

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/exchange"
	"hebt/serialize/yamlfile"
)

func original(t testing.TB) string {
	data, err := os.ReadFile("testdata/aim_and_fire.xml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func soldiers(t *testing.T) *model.Project { return model.NewProject("", read(t, sample(t))) }

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func treeOf(t failer, p *model.Project, source string) *model.Tree {
	t.Helper()
	tree, problems := ReadTree(p, "ai/aim.tree.xml", []byte(source))
	if tree == nil {
		t.Fatalf("%v in\n%s", problems, source)
	}
	return tree
}

func byWayOfYAML(t failer, tree *model.Tree) *model.Tree {
	t.Helper()
	written := yamlfile.EncodeTree(tree)
	read, problems := yamlfile.ReadTree("t.tree.yaml", written)
	if read == nil {
		t.Fatalf("%v in\n%s", problems, written)
	}
	return read
}

func outline(tree *model.Tree) string {
	var nodes []string
	for n := range tree.All() {
		node := n.Type
		for _, s := range n.With {
			node += " " + s.Name + "=" + s.Value.Typed()
		}
		if n.Offset != nil {
			node += fmt.Sprint(" ", *n.Offset)
		}
		nodes = append(nodes, node)
	}
	return strings.Join(nodes, "; ")
}

func around(nodes string) string {
	return "<BehaviourTree><Roots>" + nodes + "</Roots></BehaviourTree>"
}

func requireAll(t *testing.T, written []byte, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(string(written), part) {
			t.Errorf("%s is not in\n%s", part, written)
		}
	}
}

func TestTheOriginalsTreeOpensWithItsLayout(t *testing.T) {
	p := soldiers(t)
	for _, source := range []string{original(t), strings.NewReplacer("41.25", " 41,25\r\n", ">102<", "><![CDATA[ 0102 ]]><", "xsi", "i").Replace(original(t))} {
		tree := treeOf(t, p, source)
		if got, want := outline(tree), "sequence {240 41.25}; FaceEnemy {-60 80}; Burst {60 80}"; got != want || tree.Name != "aim" || !tree.TopDown || tree.Root.Foreign != "" {
			t.Errorf("got %s in %+v", got, tree)
		}
		requireAll(t, EncodeTree(p, tree), `xsi:type="SequenceNode"`, `xsi:type="ActionNode"`, "<ItemId>1<", "<ItemId>102<", "<Y>41.25<", "<Width>30<")
	}
}

func TestAnUnknownItemKeepsItsNumberAndClass(t *testing.T) {
	tree := treeOf(t, nil, strings.Replace(original(t), "SequenceNode", "ParallelNode", 1))
	if got := tree.Root.Children[0].Type; got != "item 102 of a missing node library" || !HasPlaceholders(tree) {
		t.Errorf("the placeholder is %q", got)
	}
	written := EncodeTree(nil, byWayOfYAML(t, tree))
	requireAll(t, written, `xsi:type="ParallelNode"`)
	if got := treeOf(t, soldiers(t), string(written)).Root.Children[1].Type; got != "Burst" {
		t.Errorf("with its library it is %q", got)
	}
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	for node, want := range map[string]string{
		`<ItemId>205</ItemId>`: "timed_loop seconds=1.0",
		`<ItemId>205</ItemId><Properties><Property Key="Duration" Value=" 1,5 "/></Properties>`:                  "timed_loop seconds=1.5",
		`<ItemId>103</ItemId><Type>FaceEnemy</Type><Properties><Property Key="Rounds">4</Property></Properties>`: "Burst Rounds=4",
		`<Type>flag</Type><Properties><Property Key="a" Value="1,5"/></Properties>`:                              "flag a=1,5",
		`<Type>set</Type><Properties><Property Key="key" Value="007"/></Properties>`:                             `set key="007"`,
		`<Type>X</Type><Properties><Property Key="a" Value="1,5" Type="System.String"/></Properties>`:            "X a=1,5",
		`<Type>X</Type><Properties><Property Key="a" Value="1,5" Type="System.Single"/></Properties>`:            "X a=1.5",
	} {
		if got := outline(treeOf(t, soldiers(t), around("<AbstractNode>"+node+"</AbstractNode>"))); got != want {
			t.Errorf("%s: got %s, want %s", node, got, want)
		}
	}
}

func TestWhatIsNotKnownIsKept(t *testing.T) {
	p := soldiers(t)
	source := strings.NewReplacer(`<ItemId>102</ItemId>`, `<ItemId>102</ItemId><!-- Turn first. --><Tag>a</Tag><Tag g:by="me">b</Tag>`,
		"<Width>30<", "<Width>45,5<", "<BehaviourTree ", `<BehaviourTree xmlns:g="urn:game" g:rev="7" `).Replace(original(t))
	tree := treeOf(t, p, source)
	written := EncodeTree(p, tree)
	requireAll(t, written, "<!-- Turn first. -->", "<Tag>a</Tag>", `<Tag g:by="me" xmlns:g="urn:game">b</Tag>`, `g:rev="7"`, "<Width>45.5<")
	if again := EncodeTree(p, byWayOfYAML(t, tree)); string(again) != string(written) {
		t.Errorf("by way of YAML\n%s\nbecame\n%s", written, again)
	}
}

func TestBadTreesAreExplained(t *testing.T) {
	node := func(inside string) string { return around("<AbstractNode>" + inside + "</AbstractNode>") }
	for source, code := range map[string]string{
		"<NodeLibrary/>": "wrong-shape",
		"<BehaviourTree><Version>2</Version></BehaviourTree>": "version-newer",
		around("<Node/>"):                    "wrong-shape",
		node("<Offset><X>far</X></Offset>"):  "wrong-shape",
		node("<Type>a</Type><Type>b</Type>"): "duplicate-key",
		node("<Label>a <b>c</b></Label>"):    "wrong-shape",
		node(strings.Repeat("<Children><AbstractNode>", 500) + strings.Repeat("</AbstractNode></Children>", 500)): "limit-depth",
	} {
		if tree, problems := ReadTree(nil, "t.tree.xml", []byte(source)); tree != nil || problems[0].Code != code || problems[0].File != "t.tree.xml" {
			t.Errorf("%.80s: got %v, want %s", source, problems, code)
		}
	}
}

func TestImportInfersWhatNoLibraryHas(t *testing.T) {
	source := exchange.Source{Path: "old/aim.bt", Data: []byte(original(t)), Known: model.NewProject("")}
	imported, problems := Read(context.Background(), source)
	if imported == nil || !Recognises(source.Data) || Recognises([]byte("<root><BehaviorTree/></root>")) {
		t.Fatal(problems)
	}
	tree, p := imported.Trees[0], model.NewProject("", imported.Library)
	if got := outline(tree); got != "sequence {240 41.25}; Item102 {-60 80}; Item103 {60 80}" || len(imported.Notes) != 3 || p.Catalog().Node("Item102").Kind != nodelib.Action {
		t.Errorf("got %s and %v", got, imported.Notes)
	}
	requireAll(t, EncodeTree(p, tree), "<ItemId>1<", "<ItemId>103<")
	if got := treeOf(t, soldiers(t), string(EncodeTree(p, tree))).Root.Children[0].Type; got != "FaceEnemy" {
		t.Errorf("with the real library it is %q", got)
	}
	source.Known = soldiers(t)
	if imported, _ = Read(context.Background(), source); imported.Library != nil || imported.Notes != nil {
		t.Errorf("with its library it infers %+v", imported)
	}
	source.Data = []byte(sample(t))
	if imported, _ = Read(context.Background(), source); imported.Library.Name != "aim" || len(imported.Library.Entries) != 2 || imported.Library.XML {
		t.Errorf("the library is %+v", imported.Library)
	}
}

func FuzzReadTree(f *testing.F) {
	f.Add(original(f))
	f.Add(around(`<!--a--><AbstractNode x="1"><Type>if</Type><Label Quoted="true">" a"</Label><Weight>1,5</Weight><Foreign>a: 1</Foreign><Size Width="2"/>` +
		`<Condition><AbstractNode ItemId="3"/></Condition><Properties><Property Key="k" Value="[1]" Type="YAML"/></Properties><Own><a/></Own>` +
		`<Comment Key="type" Beside="b"/><UnknownKey Key="k" Value="1"/></AbstractNode>`))
	f.Fuzz(func(t *testing.T, source string) {
		_, _ = Read(context.Background(), exchange.Source{Data: []byte(source), Known: model.NewProject("")}) // It only must not panic.
		tree, problems := ReadTree(nil, "t.tree.xml", []byte(source))
		if tree == nil {
			if len(problems) == 0 {
				t.Fatal("refused without a reason")
			}
			return
		}
		again := treeOf(t, nil, string(EncodeTree(nil, tree)))
		if outline(again) != outline(tree) || again.Name != tree.Name {
			t.Fatalf("%s became %s", outline(tree), outline(again))
		}
	})
}

func BenchmarkReadTree(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		root := &model.Node{ID: "top", Type: nodelib.Sequence}
		for range size {
			root.Children = append(root.Children, &model.Node{ID: model.NewID(), Type: "succeed"})
		}
		source := string(EncodeTree(nil, &model.Tree{Root: root}))
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				treeOf(b, nil, source)
			}
		})
	}
}
