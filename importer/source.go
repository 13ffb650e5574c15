package importer

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"

	"hebt/serialize/behavior3"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
	"hebt/serialize/luafile"
	"hebt/serialize/safefile"
	"hebt/serialize/textfile"
	"hebt/serialize/xmlfile"
	"hebt/serialize/xmltext"
)

const maxFileSize = 64 << 20

var (
	errTooLarge = errors.New("it is larger than 64 MB, which is the limit: split it up")
	errNotAFile = errors.New("it is a pipe or a device: save its content in an ordinary file")
)

// readPlainFile never waits on a pipe, nor reads a file past the limit.
func readPlainFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, safefile.ErrIsFolder
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > maxFileSize:
		return nil, errTooLarge
	}
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }() // It was only read.
	// A file may hold more than its size says.
	data, err := io.ReadAll(io.LimitReader(opened, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errTooLarge
	}
	return data, err
}

// readSource reads a file that the user has named.
func readSource(path string) ([]byte, error) {
	data, err := readPlainFile(path)
	switch {
	case errors.Is(err, errTooLarge):
		return nil, refusal(path, "limit-size", "cannot read the file: %v", err)
	case errors.Is(err, fs.ErrNotExist):
		return nil, refusal(path, "file-unreadable", "there is no such file: check the path")
	case err != nil:
		return nil, refusal(path, "file-unreadable", "cannot read the file: %s", safefile.Explain(err))
	}
	return data, nil
}

// readerOf returns nil for content of no known format.
func readerOf(data []byte) exchange.Reader {
	switch {
	case xmlfile.Recognises(data):
		return xmlfile.Read
	case btcpp.Recognises(data):
		return btcpp.Read
	case behavior3.Recognises(data):
		return behavior3.Read
	case luafile.Recognises(data):
		return luafile.Read
	}
	return nil
}

var (
	ownYAML   = regexp.MustCompile(`(?m)^hebt *:`)
	ownBundle = regexp.MustCompile(`"format"\s*:\s*"hebt[^"]*"`)
)

// unrecognised says what a file is, as far as that can be told, and what could be imported.
func unrecognised(path string, data []byte) *Refused {
	const code, formats = "format-unsupported", "import a tree or a node library of the original HeBT editor (XML), " +
		"a HeBT Lua script, a BehaviorTree.CPP 3 or 4 file or Groot2 project (XML), or a behavior3 tree or project (JSON)"
	text, err := textfile.Decode(data)
	if err != nil {
		return refusal(path, "file-encoding", "%v", err)
	}
	if line := textfile.ConflictLine(text); line > 0 {
		refused := refusal(path, "merge-conflict", "the file has git's conflict markers: finish the merge, and import it again")
		refused.Problems[0].Pos.Line = line
		return refused
	}
	switch root := xmltext.RootName(data); {
	case len(bytes.TrimSpace(text)) == 0:
		return refusal(path, "file-empty", "the file is empty: %s", formats)
	case ownBundle.Match(text):
		return refusal(path, code, "this is a HeBT JSON bundle, which is for games to load and lacks much of what the editor needs: open the project that it was exported from")
	case ownYAML.Match(text):
		return refusal(path, code, "this is a HeBT project's file already, and needs no import: open it, or copy it into the project's folder")
	case root != "":
		return refusal(path, code, "this XML starts with <%.60s>, which is of no known format: %s", root, formats)
	}
	return refusal(path, code, "the content is of no known format: %s", formats)
}
