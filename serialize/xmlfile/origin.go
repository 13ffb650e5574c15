package xmlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"hebt/nodelib"
	"hebt/serialize/xmltext"
)

// An element that this version does not know is kept as the unknown key <Name>, and an attribute as @name,
// so that both are reported, and come back by way of YAML too.

func (r *treeReader) keepUnknown(o *nodelib.Origin, e *element) {
	if e.source == nil {
		if uri := r.declared[e.prefix]; uri != "" {
			o.Unknown = append(o.Unknown, nodelib.UnknownKey{Key: "@xmlns:" + e.prefix, YAML: strconv.Quote(uri), Pos: e.pos})
		}
		o.Unknown = append(o.Unknown, nodelib.UnknownKey{Key: "@" + strings.TrimPrefix(e.prefix+":"+e.name, ":"), YAML: strconv.Quote(e.text), Pos: e.pos})
		return
	}
	kept, used := builder(*e.source), map[string]bool{}
	kept.Attrs = slices.Clone(kept.Attrs)
	notePrefixes(e.source, used)
	for _, prefix := range slices.Sorted(maps.Keys(used)) {
		if uri := r.declared[prefix]; uri != "" && prefix != "xsi" {
			kept.set("xmlns", prefix, uri)
		}
	}
	written := fragment((*xmltext.Element)(&kept))
	o.Unknown = append(o.Unknown, nodelib.UnknownKey{Key: "<" + e.name + ">", YAML: strconv.Quote(written), Pos: e.pos})
}

// fragment writes elements without a declaration.
func fragment(elements ...*xmltext.Element) string {
	var all strings.Builder
	for _, e := range elements {
		_, written, _ := strings.Cut(string(xmltext.Encode(e)), "\n")
		all.WriteString(written)
	}
	return all.String()
}

func notePrefixes(e *xmltext.Element, used map[string]bool) {
	used[e.Prefix] = true
	for _, a := range e.Attrs {
		used[a.Prefix] = true
	}
	for _, child := range e.Children {
		notePrefixes(child, used)
	}
}

// joinRepeats makes one key of the elements that share a name, as YAML has each key once.
func joinRepeats(o *nodelib.Origin) {
	if len(o.Unknown) < 2 {
		return
	}
	parts := map[string][]string{}
	o.Unknown = slices.DeleteFunc(o.Unknown, func(u nodelib.UnknownKey) bool {
		s, _ := strconv.Unquote(u.YAML) // A key from YAML is there only once.
		parts[u.Key] = append(parts[u.Key], s)
		return len(parts[u.Key]) > 1
	})
	for i, u := range o.Unknown {
		if len(parts[u.Key]) > 1 && strings.HasPrefix(u.Key, "<") {
			o.Unknown[i].YAML = strconv.Quote(strings.Join(parts[u.Key], ""))
		}
	}
}

// restore puts back what keepUnknown noted, unless reading it again would give something else.
func (b *builder) restore(u nodelib.UnknownKey, known []string) bool {
	var value any
	if !strings.HasPrefix(u.Key, "@") && !strings.HasPrefix(u.Key, "<") || yaml.Unmarshal([]byte(u.YAML), &value) != nil {
		return false
	}
	s, isText := value.(string)
	if !isText {
		return false
	}
	isKnown := func(name string) bool { return (&element{name: name}).is(known...) || isOriginTag(name) }
	if name, isAttribute := strings.CutPrefix(u.Key, "@"); isAttribute {
		prefix, local, prefixed := strings.Cut(name, ":")
		if !prefixed {
			prefix, local = "", name
		}
		fits := xmltext.IsName(local) && (!prefixed || xmltext.IsName(prefix)) && prefix != "xsi" && name != "xmlns" &&
			!isKnown(local) && survives(s)
		if fits {
			b.set(prefix, local, s)
		}
		return fits
	}
	holder, problem := xmltext.Parse([]byte("<kept>"+s+"</kept>"), xmltext.Options{})
	if problem != nil || s == "" || fragment(holder.Children...) != s || slices.ContainsFunc(holder.Children, func(e *xmltext.Element) bool {
		return "<"+e.Name+">" != u.Key || isKnown(e.Name)
	}) {
		return false
	}
	b.Children = append(b.Children, holder.Children...)
	return true
}

func isOriginTag(name string) bool { return (&element{name: name}).is("Comment", "UnknownKey") }

// from adds an origin's unknown keys and comments. What stands above the whole becomes an XML comment if it can.
func (b *builder) from(o *nodelib.Origin, known []string) *builder {
	if o == nil {
		return b
	}
	own := len(b.Children)
	for _, u := range o.Unknown {
		// Attributes are read first, so one that comes after another key would change places with it.
		late := strings.HasPrefix(u.Key, "@") && len(b.Children) > own
		if late || !b.restore(u, known) {
			b.add(tag("UnknownKey", text("Key", u.Key), yamlText("Value", u.YAML)))
		}
	}
	for i, c := range o.Comments {
		if i == 0 && c.Key == "" {
			if lines, ok := asXMLComments(c.Above); ok {
				b.Comments, c.Above = lines, ""
			}
		}
		if c.Above+c.Beside+c.Below != "" {
			b.add(tag("Comment", optional("Key", c.Key), optional("Above", c.Above), optional("Beside", c.Beside), optional("Below", c.Below)))
		}
	}
	return b
}

func asXMLComments(above string) (comments []string, ok bool) {
	for line := range strings.SplitSeq(above, "\n") {
		words, marked := strings.CutPrefix(line, "# ")
		if !marked || words == "" || !survives(words) || strings.Contains(words, "--") {
			return nil, false
		}
		comments = append(comments, " "+words+" ")
	}
	return comments, true
}

// noteComments puts XML comments above the whole of what an origin stands for, in YAML's spelling.
func (r *treeReader) noteComments(o *nodelib.Origin, comments []string) {
	for _, comment := range comments {
		for _, line := range strings.FieldsFunc(comment, func(c rune) bool { return c == '\n' || !survives("x"+string(c)+"x") }) {
			if line = strings.TrimSpace(line); line != "" {
				r.comments[o] = append(r.comments[o], "# "+line)
			}
		}
	}
}

// noteCommentsWithin takes the comments around a part, and inside it as far as the nodes and parameters that it holds.
func (r *treeReader) noteCommentsWithin(o *nodelib.Origin, e *xmltext.Element) {
	if e == nil || strings.EqualFold(e.Name, nodeTag) || strings.EqualFold(e.Name, paramTag) {
		return
	}
	r.noteComments(o, e.Comments)
	for _, child := range e.Children {
		r.noteCommentsWithin(o, child)
	}
	r.noteComments(o, e.EndComments)
}

// parts returns the known parts of a tree, a node or a parameter by name, and notes all else in its origin.
func (r *treeReader) parts(e *element, known []string) (map[string]*element, *nodelib.Origin) {
	o, parts := &nodelib.Origin{Pos: e.pos}, map[string]*element{}
	r.refuseText(e)
	r.noteComments(o, e.source.Comments)
	for _, c := range ownChildren(e) {
		i := slices.IndexFunc(known, func(name string) bool { return c.is(name) })
		switch {
		case i >= 0 && parts[known[i]] != nil:
			r.fail(c.pos, "duplicate-key", "%s is given twice, here and on line %d: remove one", c.name, parts[known[i]].pos.Line)
		case i >= 0:
			parts[known[i]] = c
			o.Keys = append(o.Keys, nodelib.KeyPos{Key: keyOf(known[i]), Pos: c.pos})
		case c.is("UnknownKey") && c.child("Key") != nil:
			o.Unknown = append(o.Unknown, nodelib.UnknownKey{Key: r.text(c.child("Key")), YAML: r.yamlText(c.child("Value")), Pos: c.pos})
		case c.is("Comment") && c.child("Above", "Beside", "Below") != nil:
			o.Comments = append(o.Comments, nodelib.Comment{Key: r.text(c.child("Key")),
				Above: r.comment(c.child("Above")), Beside: r.comment(c.child("Beside")), Below: r.comment(c.child("Below"))})
		default:
			r.keepUnknown(o, c)
			continue
		}
		r.noteCommentsWithin(o, c.source)
	}
	r.noteComments(o, e.source.EndComments)
	if lines := r.comments[o]; len(lines) > 0 {
		o.Comments = slices.Insert(o.Comments, 0, nodelib.Comment{Above: strings.Join(lines, "\n")})
		delete(r.comments, o)
	}
	return parts, o
}

// comment reads a YAML comment, each line of which must stay one when it is written as YAML.
func (r *treeReader) comment(e *element) string {
	lines := strings.Split(strings.NewReplacer("\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(r.text(e)), "\n")
	for i, line := range lines {
		if line != "" && line[0] != '#' {
			lines[i] = "# " + line
		}
	}
	return strings.Join(lines, "\n")
}

// keyOf returns the key that YAML has for an element, which is what the checks ask an origin for.
func keyOf(name string) string {
	switch name {
	case "ItemId":
		return "type"
	case "Properties":
		return "with"
	case "Roots":
		return "root"
	}
	return strings.ToLower(name)
}
