package xmltext_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

func utf16LE(ascii string) string {
	return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00"
}

func spellings() []string {
	return []string{
		`<a k="é">x&lt;</a>`,
		"\xef\xbb\xbf<?xml version='1.0' encoding='utf-16'?>\r\n<a\r\nk = 'é' >x&#60;</a >\r\n",
		"<?xml version='1.0' encoding='Windows-1252'?><a k='\xe9'><![CDATA[x<]]></a>",
		"<?xml version='1.0' encoding='latin-1'?><a k='\xe9'>x<!-- -- -->&#x3c;</a>\x00",
		utf16LE(`<a k="&#233;">x&lt;</a>`),
		`<!DOCTYPE a [<!-- ' --><!ENTITY unused "]>">]><n:a xmlns:n="n" k="é">x<?p ?>&lt;</n:a>`,
		"<!--" + strings.Repeat("licence ", 1000) + `--><a k="é">x&lt;</a>`,
	}
}

func TestEverySpellingReadsAlike(t *testing.T) {
	for _, source := range spellings() {
		root, problem := xmltext.Parse([]byte(source), xmltext.Options{})
		if problem != nil {
			t.Fatalf("%q: %v", source, problem)
		}
		if k, _ := root.Attr("k"); root.Name != "a" || k != "é" || root.Text != "x<" || xmltext.RootName([]byte(source)) != "a" {
			t.Errorf("%q gives %+v", source, root)
		}
	}
}

func TestLenientReadsAsTinyXML2(t *testing.T) {
	source := []byte("<nav::Go if='a<b &&\n c &x; &amp;'/><b/>")
	roots, problem := xmltext.ParseAll(source, xmltext.Options{Lenient: true})
	if problem != nil || len(roots) != 2 || roots[0].Name != "nav::Go" || roots[0].Attrs[0].Value != "a<b &&\n c &x; &" {
		t.Errorf("got %+v, %v", roots, problem)
	}
}

func TestFaultsHaveAPlaceAndACause(t *testing.T) {
	for source, want := range map[string]string{
		" ":                         "1:1 file-empty",
		"<a>\n<b>":                  "2:4 xml-syntax the file ends before <b> of line 2",
		"<a>\n<b></a>":              "2:4 xml-syntax <b> of line 2 is closed by </a>",
		"<é k='1' k='2'/>":          "1:10 xml-syntax <é> has the attribute k twice",
		"<a k=“1”/>":                "1:4 xml-syntax the attribute k has no value in straight quotes",
		"<a k='<'/>":                "1:7 xml-syntax an attribute cannot hold a <",
		"<a>x & y</a>":              "1:6 xml-syntax this & starts no",
		"<a/><b/>":                  "1:5 xml-syntax <b> stands after",
		"<a/>\nx":                   "2:1 xml-syntax there is text outside",
		"<a><!-- </a>":              "1:4 xml-syntax this comment is never closed",
		"<a>\n\xe9</a>":             "2:1 file-encoding",
		"<a>\n<<<<<<< HEAD\n</a>":   "2:1 merge-conflict",
		strings.Repeat("<a>", 3000): "1:6301 limit-depth",
	} {
		_, p := xmltext.Parse([]byte(source), xmltext.Options{})
		if p == nil || !strings.HasPrefix(fmt.Sprintf("%d:%d %s %s", p.Pos.Line, p.Pos.Column, p.Code, p.Message), want) {
			t.Errorf("%.40q gives %+v, want %s", source, p, want)
		}
	}
}

func TestNoEntityIsExpanded(t *testing.T) {
	for _, lenient := range []bool{false, true} {
		for _, meaning := range []string{`"text"`, `SYSTEM "other.txt"`} {
			_, p := xmltext.Parse([]byte("<!DOCTYPE a [<!ENTITY e "+meaning+">]><a>&e;</a>"), xmltext.Options{Lenient: lenient})
			if p == nil || !strings.Contains(p.Message, "&e; is not expanded") {
				t.Errorf("%s gives %v", meaning, p)
			}
		}
	}
}

func hostile(t *rapid.T) string {
	pieces := []string{`"`, "'", "]]>", "--", "-", "<", ">", "&", "&amp;", "\n", "\r", "\t", " ", "$", "{0}", "🙂", "a", "\n<<<<<<< x", "\u0085", "<!--"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5).Draw(t, "text"), "")
}

func hostileElement(t *rapid.T, depth int) *xmltext.Element {
	e := &xmltext.Element{Name: "e", Attrs: []xmltext.Attr{{Name: "k", Value: hostile(t)}}, Text: hostile(t), Comments: []string{hostile(t)}}
	for range rapid.IntRange(0, depth).Draw(t, "children") {
		e.Children = append(e.Children, hostileElement(t, depth-1))
	}
	if e.Children != nil && strings.Trim(e.Text, " \t\r\n") == "" {
		e.Text = ""
	}
	return e
}

// bare strips what writing need not keep.
func bare(e *xmltext.Element) *xmltext.Element {
	e.Pos, e.Comments, e.EndComments = nodelib.Pos{}, nil, nil
	for i := range e.Attrs {
		e.Attrs[i].Pos = nodelib.Pos{}
	}
	for _, child := range e.Children {
		bare(child)
	}
	return e
}

func TestAnyTextComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		root := hostileElement(t, 2)
		written := xmltext.Encode(root)
		read, problem := xmltext.Parse(written, xmltext.Options{Lenient: rapid.Bool().Draw(t, "lenient")})
		if problem != nil || !reflect.DeepEqual(bare(read), bare(root)) {
			t.Fatalf("%s\ngives %+v, %v", written, read, problem)
		}
		var other struct {
			K string `xml:"k,attr"`
		}
		if err := xml.Unmarshal(written, &other); err != nil || other.K != root.Attrs[0].Value {
			t.Fatalf("encoding/xml reads %s\nas %q, %v", written, other.K, err)
		}
	})
}

func TestANameCannotBecomeMarkup(t *testing.T) {
	written := xmltext.Encode(&xmltext.Element{Name: "1 a/><b", Attrs: []xmltext.Attr{{Name: `k="`}}})
	if want := `<_x0031__x0020_a_x002F__x003E__x003C_b k_x003D__x0022_=""/>`; !bytes.Contains(written, []byte(want)) {
		t.Errorf("got %s", written)
	}
}

func FuzzParse(f *testing.F) {
	for _, source := range append(spellings()[:6], "<a b='&&<'><c/>t<d>&#1;</d><!--e--></a><f/>") {
		f.Add([]byte(source), true)
		f.Add([]byte(source), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, lenient bool) {
		xmltext.RootName(data)
		root, problem := xmltext.Parse(data, xmltext.Options{Lenient: lenient})
		if problem != nil {
			if problem.Pos.Line < 1 || problem.Pos.Column < 1 {
				t.Fatalf("no place: %+v", problem)
			}
			return
		}
		written := xmltext.Encode(root)
		again, problem := xmltext.Parse(written, xmltext.Options{})
		if problem != nil || !reflect.DeepEqual(bare(again), bare(root)) || xmltext.RootName(written) != root.Name {
			t.Fatalf("%s\ngives %+v, %v; want %+v", written, again, problem, root)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, nodes := range []int{10_000, 100_000} {
		data := []byte("<root>" + strings.Repeat("\n  <Action ID=\"Move\" goal=\"{goal}\" speed=\"1.5\"/>", nodes) + "</root>")
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if _, problem := xmltext.Parse(data, xmltext.Options{}); problem != nil {
					b.Fatal(problem)
				}
			}
		})
	}
}
