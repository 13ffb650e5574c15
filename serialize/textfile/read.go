package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"hebt/model"
	"hebt/nodelib"
)

// MaxSize is the size in bytes of the largest file that any reader takes.
const MaxSize = 64 << 20

// Read returns a file's text as UTF-8 with line feeds, or a problem that has a place but no file yet: the file is
// too large, is not text in a known encoding, or holds a merge conflict. The text may share data's memory.
func Read(data []byte) ([]byte, *model.Problem) { return ReadDeclared(data, "") }

// ReadDeclared is Read for a file that names its own encoding. A byte-order mark counts before the name,
// and a declared UTF-16 means nothing in bytes that can be read as ASCII: .NET writes such files.
func ReadDeclared(data []byte, encoding string) ([]byte, *model.Problem) {
	if len(data) > MaxSize {
		return nil, refusal("limit-size", errorAfter(nil, "the file is larger than 64 MB, which is the limit: split it up"))
	}
	text, err := Decode(data)
	if unmarked := len(text) == len(data); err == nil && unmarked {
		text, err = fromDeclared(text, encoding)
	}
	if err == nil {
		// Two tools may each have added a mark.
		text = ToLF(bytes.TrimLeft(text, "\ufeff"))
		err = CheckUTF8(text)
	}
	if bad, ok := errors.AsType[*Error](err); ok {
		return nil, refusal("file-encoding", bad)
	}
	if line := ConflictLine(text); line > 0 {
		return nil, refusal("merge-conflict", &Error{line, 1,
			"the file holds the conflict markers of an unfinished git merge: keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines"})
	}
	return text[:len(text):len(text)], nil
}

func fromDeclared(data []byte, declared string) ([]byte, error) {
	name := strings.ToLower(strings.TrimSpace(declared))
	if name == "" || strings.HasPrefix(name, "utf") || strings.HasPrefix(name, "ucs") || name == "unicode" {
		return data, nil
	}
	encoding, err := htmlindex.Get(strings.Replace(name, "latin-1", "latin1", 1))
	if err == nil {
		data, err = encoding.NewDecoder().Bytes(data)
	}
	if err != nil {
		return nil, errorAfter(nil, fmt.Sprintf("the encoding %q cannot be read: save the file as UTF-8", declared))
	}
	return data, nil
}

func refusal(code string, cause *Error) *model.Problem {
	return &model.Problem{Pos: nodelib.Pos{Line: cause.Line, Column: cause.Column}, Severity: model.Error, Code: code, Message: cause.Message}
}

// Head returns the text of about the first size bytes of a file, to tell its format by. It refuses nothing, so that
// a damaged file still reaches the reader that can say what is wrong with it.
func Head(data []byte, size int) []byte {
	head := data[:min(len(data), size&^1)]
	// The cut may fall inside a UTF-16 character, which has up to four bytes.
	for cut := range min(len(head), 4) {
		if text, err := Decode(head[:len(head)-cut]); err == nil {
			return bytes.TrimLeft(text, "\ufeff")
		}
	}
	return bytes.ReplaceAll(bytes.TrimLeft(head, "\x00\xfe\xff"), []byte{0}, nil)
}
