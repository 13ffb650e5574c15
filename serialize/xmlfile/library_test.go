package xmlfile

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"hebt/model"
	"hebt/nodelib"
)

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/soldier.nodes.xml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, text string) *model.Library {
	t.Helper()
	library, problems := ReadLibrary("ai/soldier.nodes.xml", []byte(text))
	if library == nil {
		t.Fatal(problems)
	}
	return library
}

func describe(l *model.Library) string {
	var b strings.Builder
	for _, d := range append(l.Builtins[:len(l.Builtins):len(l.Builtins)], l.Entries...) {
		fmt.Fprintf(&b, "%s #%s %s/%s %s hint:%t", d.Name, d.ItemID, d.Group, d.Label, d.Family(), d.AllowedIn(true))
		for _, p := range d.Params {
			fmt.Fprintf(&b, " %s:%s=%s|%s", p.Name, p.Type, p.Default.Typed(), p.Initial.Typed())
		}
		b.WriteString("\n")
	}
	return b.String()
}

const soldier = `sequence #1 Flow/Sequence composite hint:true
timed_loop #205 Flow/Timed loop decorator hint:true seconds:float=|1.0
FaceEnemy #102 Combat/Face enemy action hint:false
Burst #103 Combat/Fire a burst action hint:false Rounds:int=3|
`

func TestSample(t *testing.T) {
	l := read(t, sample(t))
	if got := describe(l); got != soldier || l.Name != "soldier" {
		t.Errorf("library %s:\n%s", l.Name, got)
	}
	burst := l.Entries[1]
	if burst.Lua.Start != "addBurstAction( {0} )" || burst.Origin.At("id") != (nodelib.Pos{Line: 51, Column: 11}) || len(burst.Origin.Unknown) > 0 {
		t.Errorf("got %+v from %+v", burst.Lua, burst.Origin)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := strings.Replace(sample(t), "Face enemy", "Façade", 1)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	encoded := func(e encoding.Encoding, name string) string {
		text, err := e.NewEncoder().String(swap("utf-8", name))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := describe(read(t, clean))
	for name, text := range map[string]string{
		"mark":            "\xef\xbb\xbf" + clean,
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "utf-16"),
		"UTF-16 big":      encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "utf-16"),
		"said UTF-16":     swap("utf-8", "utf-16"),
		"Latin-1":         encoded(charmap.ISO8859_1, "ISO-8859-1"),
		"Windows-1252":    encoded(charmap.Windows1252, "windows-1252"),
		"CRLF":            swap("\n", "\r\n"),
		"namespace":       swap("<NodeLibrary ", `<NodeLibrary xmlns="urn:a" xmlns:h="urn:b" `, "<Label>", "<h:Label>", "</Label>", "</h:Label>"),
		"CDATA, comments": swap(">103<", "><![CDATA[ 103 ]]><", "Fire a", "Fire<!-- x --> a"),
		"comma":           swap(">1.0<", ">1,0<"),
		"True":            swap(">true<", "> True <", ">false<", ">0<"),
		"attributes": swap("<Property><Key>Rounds</Key><Value>3</Value><Type>System.Int32</Type></Property>",
			`<Property xsi:type="P" key="Rounds" Value=" 3 " type="int"/>`),
	} {
		if got := describe(read(t, text)); got != want {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestItems(t *testing.T) {
	item := func(class, start, more string) string {
		return "<NodeLibraryItem><ClassName>A.B." + class + "</ClassName><StartExportString>" + start + "</StartExportString>" + more + "</NodeLibraryItem>"
	}
	const hidden = "<AvailableInAllLevels>false</AvailableInAllLevels>"
	got := describe(read(t, "<NodeLibrary><Items><NodeLibraryItem><Label>Empty</Label></NodeLibraryItem>"+
		item("HintNode", `addHint( "{1}", "Negative" )`, `<Properties><P Key="a"/><P Key="b" Type="System.String">COVER</P></Properties>`)+
		item("ConditionNode", "startAndCondition()", "")+
		item("SelectorNode", "", hidden)+
		item("DecoratorNode", "startRetryNode()", "")+
		item("ConditionNode", "addLowHealthCondition()", "")+
		item("ConditionNode", "addSeenCondition()", hidden)+
		item("ActionNode", "addPayAction({0})", `<AvailableInAllLevels>true</AvailableInAllLevels><Properties><P Key="sum" Value="$5" Type="string"/></Properties>`)+
		"</Items></NodeLibrary>"))
	const want = `send_hint # / action hint:true name:string=|COVER state:enum=positive|negative
and # / condition hint:true
selector # / composite hint:false
Pay # / action hint:false sum:string=$$5|
LowHealth # / condition hint:true
Seen # / condition hint:false
Retry # / decorator hint:true
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestBrokenFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "f:1:1: error: the file is empty",
		"hebt: 1":                              "f:1:1: error: there is text outside",
		"<NodeLibrary>\n <Items>":              "f:2:9: error: the file ends before <Items> of line 2",
		"<NodeLibrary>\n<é></b>":               "f:2:4: error: <é> of line 2 is closed by </b>",
		"\n <BehaviourTree/>":                  "f:2:2: error: this is no node library",
		"<NodeLibrary/><NodeLibrary/>":         "f:1:15: error: <NodeLibrary> stands after",
		"<NodeLibrary>\n<<<<<<< HEAD\n":        "f:2:1: error: the file holds the conflict markers",
		"<NodeLibrary>\n\xe9</NodeLibrary>":    "f:2:1: error: this character is not UTF-8",
		`<?xml version="1.0" encoding="odd"?>`: `f:1:1: error: the encoding "odd"`,
		strings.Repeat("<a>", 3000):            "f:1:6301: error: this is nested",
		`<!DOCTYPE a [<!ENTITY e "x">]><NodeLibrary>&e;</NodeLibrary>`: "f:1:44: error: the entity &e; is not expanded",
		"<NodeLibrary><Items><Item/></Items></NodeLibrary>":            "f:1:21: error: <Item> does not belong",
	} {
		library, problems := ReadLibrary("f", []byte(text))
		if library != nil || len(problems) != 1 || !strings.HasPrefix(problems[0].String(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func FuzzReadLibrary(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if library, problems := ReadLibrary("f", data); (library == nil) != model.HasErrors(problems) {
			t.Errorf("library %v with problems %v", library, problems)
		}
	})
}
