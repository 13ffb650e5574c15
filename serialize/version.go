package serialize

import (
	"bytes"
	"regexp"
	"slices"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/textfile"
	"hebt/serialize/xmlfile"
	"hebt/serialize/yamlfile"
)

// DecodeVersion reads a version of a tree by its content alone, as version control hands it over under a
// temporary name. The project, which may be nil, gives the ItemIds. A tree in XML that takes its name from its
// file has none here. It returns the tree, or problems without a file.
func DecodeVersion(p *model.Project, data []byte) (*model.Tree, []model.Problem) {
	if looksLikeXML(data) {
		return xmlfile.ReadTree(p, "", data)
	}
	t, problems := yamlfile.ReadTree("", data)
	if t == nil {
		return nil, problems
	}
	// The reader would take a library or a scenario for a tree with unknown keys.
	gives := func(key string) bool {
		return slices.ContainsFunc(t.Origin.Keys, func(k nodelib.KeyPos) bool { return k.Key == key })
	}
	if !gives("root") && !gives("loose") && (!gives("tree") || len(t.Origin.Unknown) > 0) {
		return nil, brokenFile("", "wrong-shape", `this is no tree, as it has no "root": merge other files as text`).Problems
	}
	return t, nil
}

var emptyXMLName = regexp.MustCompile(`(?m)^  (<Name ?/>|<Name></Name>)\n`)

// EncodeVersion writes a tree in the format, and with the line ends and byte-order mark, of another version.
func EncodeVersion(p *model.Project, t *model.Tree, like []byte) []byte {
	var data []byte
	if looksLikeXML(like) {
		data = emptyXMLName.ReplaceAll(xmlfile.EncodeTree(p, t), nil)
	} else {
		data = yamlfile.EncodeTree(t)
	}
	if textfile.UsesCRLF(like) {
		data = textfile.ToCRLF(data)
	}
	if bytes.HasPrefix(like, []byte(byteOrderMark)) {
		data = append([]byte(byteOrderMark), data...)
	}
	return data
}
