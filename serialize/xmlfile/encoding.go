package xmlfile

import (
	"errors"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"hebt/model"
	"hebt/nodelib"
	"hebt/serialize/textfile"
)

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*?\sencoding\s*=\s*["']([^"']*)["']`)

// decode returns a file's text as UTF-8 with line feeds. A byte-order mark counts before a declaration,
// and a declared UTF-16 means nothing in bytes that can be read as ASCII: .NET writes such files.
func decode(data []byte) ([]byte, *model.Problem) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, encodingFault(err)
	}
	unmarked := len(text) == len(data)
	if declared := declaredEncoding.FindSubmatch(data); declared != nil && unmarked {
		if name := strings.ToLower(string(declared[1])); !strings.HasPrefix(name, "utf") && name != "unicode" {
			encoding, err := htmlindex.Get(strings.Replace(name, "latin-1", "latin1", 1))
			if err == nil {
				text, err = encoding.NewDecoder().Bytes(text)
			}
			if err != nil {
				return nil, fault(nodelib.Pos{Line: 1, Column: 1}, "file-encoding", "the encoding %q cannot be read: save the file as UTF-8", declared[1])
			}
		}
	}
	text = textfile.ToLF(text)
	if err := textfile.CheckUTF8(text); err != nil {
		return nil, encodingFault(err)
	}
	return text, nil
}

func encodingFault(err error) *model.Problem {
	var pos nodelib.Pos
	if placed, ok := errors.AsType[*textfile.Error](err); ok {
		pos = nodelib.Pos{Line: placed.Line, Column: placed.Column}
	}
	return fault(pos, "file-encoding", "%v", err)
}
