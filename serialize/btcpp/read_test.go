package btcpp_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

type row struct{ file, want, note string }

func withSubtree(root, call, body string) string {
	return root + `<BehaviorTree ID="Main">` + call + `</BehaviorTree><BehaviorTree ID="Sub">` + body + `</BehaviorTree></root>`
}

func rows() []row {
	const four, write = `<root BTCPP_format="4">`, `<SetBlackboard output_key="k" value="1"/>`
	return []row{
		{inV4(`<AsyncSequence><AsyncFallback><A/></AsyncFallback></AsyncSequence>`), "sequence (selector (A))", "no model declares A"},
		{inV4(`<ReactiveSequence><ReactiveFallback><AlwaysSuccess/><AlwaysFailure/></ReactiveFallback></ReactiveSequence>`), "reactive_sequence (reactive_selector (succeed) (fail))", ""},
		{inV4(`<Inverter><ForceSuccess><ForceFailure><A/></ForceFailure></ForceSuccess></Inverter>`), "invert (ignore_failure (force_failure (A)))", ""},
		{inV4(`<SequenceWithMemory><A/></SequenceWithMemory>`), "SequenceWithMemory (A)", ""},
		{inV4(`<Parallel><A/><A/></Parallel>`), "parallel successes=0 (A) (A)", ""},
		{inV4(`<Parallel failure_count="-2" success_count="2"><A/><A/></Parallel>`), "parallel successes=2 failures=1 (A) (A)", ""},
		{inV4(`<Parallel success_count="1"><A/><A/></Parallel>`), "Parallel success_count=1 (A) (A)", ""},
		{inV3(`<Parallel success_threshold="-1"><A/></Parallel>`), "parallel successes=0 (A)", ""},
		{inV3(`<Parallel threshold="1"><A/></Parallel>`), "Parallel threshold=1 (A)", ""},
		{inV4(`<Repeat num_cycles="-1"><RetryUntilSuccesful num_attempts=" 3 "><A/></RetryUntilSuccesful></Repeat>`), "loop times=0 (until_success attempts=3 (A))", ""},
		{inV4(`<Repeat num_cycles="0"><Repeat num_cycles="{n}"><Timeout msec="0"><A/></Timeout></Repeat></Repeat>`), "Repeat num_cycles=0 (Repeat num_cycles=$n (Timeout msec=0 (A)))", ""},
		{inV4(`<KeepRunningUntilFailure><Timeout msec="1500"><Sleep msec="20"/></Timeout></KeepRunningUntilFailure>`), "loop times=0 (timeout seconds=1.5 (wait seconds=0.02))", ""},
		{inV4(`<Delay delay_msec="5"><Precondition if="a<b && c" else="FAILURE"><A/></Precondition></Delay>`), "Delay delay_msec=5 (Precondition if=a<b && c else=FAILURE (A))", ""},
		{inV4(`<A x="{=}" y="{@root}" z="$5" w="007" v="${k}" u=""/>`), `A x=$x y=$root z=$$5 w="007" v=$${k} u=""`, ""},
		{inV3(`<Sequence><FallbackStar><A p="${k}"/></FallbackStar></Sequence>`), "sequence (FallbackStar (A p=$k))", "reactive_sequence"},
		{inV4(`<Control ID="Sequence"><Condition x="1" ID="C" name="n"/><C/></Control>`), "sequence (check [C x=1]) (check [C])", ""},
		{inV4(`<Fallback ID="oops" name=""><A _skipIf="a` + "\n" + `b" _uid="3"/></Fallback>`), "selector (A)", "_skipIf"},
		{inV4(`<sequence><wait/><A><A/></A></sequence>`), "sequence_2 (wait_2) (A (A_2))", `"wait" is called "wait_2"`},
		{inV4(`<Sequence><A p="1"/><A p="x"/><A p="true"/><Action ID="a b"/></Sequence>`), "sequence (A p=1) (A p=x) (A p=true) (a b)", ""},
		{inV4(`<Sequence>` + write + `<SetBlackboard output_key="" value="v"/></Sequence>`), `sequence (set key=k value=1) (SetBlackboard output_key="" value=v)`, ""},
		{inV4(`<SubTree ID="Far away" a="{b}" tree="oak"/>`), "subtree tree=Far away a=$b", "defined nowhere"},
		{withSubtree(`<root>`, `<SubTree ID="Sub" k="other"/>`, write), "subtree tree=Sub k=$other; SetBlackboard output_key=k value=1", "blackboard of its own"},
		{withSubtree(`<root>`, `<SubTree ID="Sub" k="k"/>`, write), "subtree tree=Sub k=$k; set key=k value=1", ""},
		{withSubtree(`<root>`, `<SubTree ID="Sub" __shared_blackboard="true"/>`, write), "subtree tree=Sub; set key=k value=1", ""},
		{withSubtree(`<root>`, `<SubTreePlus ID="Sub" a="{b}" c="d"/>`, `<A/>`), "subtree tree=Sub a=$b c=d; A", ""},
		{withSubtree(four, `<SubTree ID="Sub" c="d" _autoremap="true"/>`, write), "subtree tree=Sub c=d; set key=k value=1", ""},
		{withSubtree(four, `<SubTree ID="Sub" c="d"/>`, `<SequenceStar><A/></SequenceStar>`), "subtree tree=Sub c=$d; SequenceStar (A)", "nodes of version 3"},
		{withSubtree(four, `<Sub/>`, `<A/>`), "subtree tree=Sub; A", ""},
		{withSubtree(`<root>`, `<SubTree ID="Sub"><remap internal="a" external="b"/></SubTree>`, `<A/>`), "subtree tree=Sub; A", ""},
		{withSubtree(four, `<Sequence><SubTree ID="Sub" a="1"/><SubTree ID="Sub" _autoremap="1"/></Sequence>`, `<A p="{a}"/>`),
			"sequence (subtree tree=Sub a=1) (subtree tree=Sub a=$a); A p=$a", ""},
		{inV4(`<Sequence><ns:A/></Sequence>`), "sequence (ns:A)", ""},
		{inV4(`<A/>`) + `<BehaviorTree ID="Stray"/>`, "A", "after the end of <root>"},
		{`<root><BehaviorTree><A/></BehaviorTree></root>`, "A", "no ID"},
	}
}

func TestNodesMapAndComeBack(t *testing.T) {
	for _, c := range rows() {
		t.Run(c.want, func(t *testing.T) {
			read := roundTrips(t, exchange.Source{Path: "test.xml", Data: []byte(c.file)})
			var got []string
			for _, tree := range read.Trees {
				got = append(got, outline(tree.Root))
			}
			if strings.Join(got, "; ") != c.want || !says(read.Notes, c.note) {
				t.Errorf("got %q with %v", got, read.Notes)
			}
		})
	}
}

const withModel = `<root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence><Near/><Go speed="1,5" laps="many" fast="1" extra="x"/></Sequence></BehaviorTree>
<TreeNodesModel><Condition ID="Near"/><Action ID="Go" editable="true">
<input_port name="speed" type="double" default="0.5">How fast.</input_port><input_port type="int" name="laps"/><input_port name="fast" type="bool"/>
<bidirectional_port name="goal" type="Pose" default="{goal}"/></Action><SubTree ID="Elsewhere"/></TreeNodesModel></root>`

func TestAModelGivesKindsAndTypes(t *testing.T) {
	read := roundTrips(t, exchange.Source{Path: "test.xml", Data: []byte(withModel)})
	if got := outline(read.Trees[0].Root); got != "sequence (check [Near]) (Go speed=1.5 laps=many fast=true extra=x)" {
		t.Error(got)
	}
	entry := read.project.Catalog().Node("Go")
	if speed := entry.Param("speed"); speed.Type != nodelib.TypeFloat || speed.Default.Text != "0.5" || speed.Doc != "How fast." || entry.Param("laps").Type != nodelib.TypeAny {
		t.Errorf("%+v", entry.Params)
	}
}

func TestKnownTypesNeverFailAFile(t *testing.T) {
	first := readText(t, inV4(`<Wrap><Go speed="1"/></Wrap>`))
	first.Trees[0].Name = "First"
	known := model.NewProject("", first.Library)
	read := roundTrips(t, exchange.Source{Path: "b.xml", Known: known, Data: []byte(inV4(`<Wrap><Go speed="fast" far="1"/><Go speed="2"/></Wrap>`))})
	if got := outline(read.Trees[0].Root); got != "Wrap_2 (Go) (Go speed=2)" || !says(read.Notes, `far="1"`) {
		t.Error(got, read.Notes)
	}
}

func TestIncludes(t *testing.T) {
	read := readFiles(t, "/ws/src/robot/p.btproj", map[string]string{
		"/ws/src/robot/p.btproj":  `<root BTCPP_format="4"><include path="sub\a.xml"/><include path="./sub/a.xml"/><include path="gone.xml"/><include ros_pkg="arm" path="bt/b.xml"/><include ros_pkg="leg" path="c.xml"/></root>`,
		"/ws/src/robot/sub/a.xml": `<root><include path="../p.btproj"/><BehaviorTree ID="A"><SubTree ID="B" x="y"/></BehaviorTree></root>`,
		"/ws/src/arm/bt/b.xml":    `<root><BehaviorTree ID="B"><AlwaysSuccess/></BehaviorTree></root>`,
	})
	if len(read.Trees) != 2 || outline(read.Trees[0].Root) != "subtree tree=B x=y" {
		t.Fatal(read.Trees)
	}
	for _, words := range []string{"includes itself", `"gone.xml" cannot be read`, `package "leg" was not found`} {
		if !says(read.Notes, words) {
			t.Errorf("%q is not in %v", words, read.Notes)
		}
	}
	if text, _ := read.saved(t).write(t); strings.Count(text, "<include") != 2 || !strings.Contains(text, `<include ros_pkg="leg" path="c.xml"`) {
		t.Error(text)
	}
}

func TestRefusals(t *testing.T) {
	var doubling, chain strings.Builder
	for i := range 600 {
		fmt.Fprintf(&chain, `<BehaviorTree ID="T%d"><SubTree ID="T%d"/></BehaviorTree>`, i, i+1)
		if i < 80 {
			fmt.Fprintf(&doubling, `<BehaviorTree ID="T%d"><Sequence><SubTree ID="T%d"/><T%[2]d/></Sequence></BehaviorTree>`, i, i+1)
		}
	}
	for code, text := range map[string]string{
		"too-large": "<root>" + doubling.String() + "</root>", "too-deep": "<root>" + chain.String() + "</root>",
		"xml-syntax": "<root><a></root>", "import-empty": "<root/>", "wrong-shape": "<tree/>",
	} {
		read, problems := btcpp.Read(context.Background(), exchange.Source{Path: "a.xml", Data: []byte(text), Known: model.NewProject("")})
		if read != nil || problems[0].Code != code || problems[0].File != "a.xml" {
			t.Errorf("want %s, got %v", code, problems)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := inV4("<Sequence>\n<Say text=\"é\nb\"/>\n</Sequence>")
	want, _ := readText(t, clean).write(t)
	wide := []byte{0xff, 0xfe}
	for _, r := range clean {
		wide = append(wide, byte(r), 0)
	}
	for _, text := range []string{
		"\ufeff" + clean, string(wide), strings.ReplaceAll(clean, "\n", "\r\n"),
		`<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.ReplaceAll(clean, "é", "\xe9"),
		strings.ReplaceAll(clean, ">", "><!-- c -->"), strings.Replace(clean, "<root", `<root xmlns="urn:x"`, 1),
		strings.NewReplacer("</", "</b:", "<root", `<b:root xmlns:b="urn:x"`, "<", "<b:").Replace(clean),
	} {
		if got, _ := readText(t, text).write(t); got != want || !btcpp.Recognises([]byte(text)) {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
}
