package recording

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"hebt/model"
	"hebt/preview/history"
	"hebt/serialize/safefile"
)

// Gap is a span of ticks for which an agent's frames are missing.
type Gap struct {
	Agent int   `json:"agent"`
	From  int64 `json:"from"`
	To    int64 `json:"to"`
}

// GapsOf returns a history's gaps as far as they lie between two ticks.
func GapsOf(h *history.History, first, last int64) (gaps []Gap) {
	for _, a := range h.Agents() {
		for _, g := range h.Gaps(a.ID) {
			if from, to := max(g.From, first), min(g.To, last); from <= to {
				gaps = append(gaps, Gap{a.ID, from, to})
			}
		}
	}
	return gaps
}

// Spool keeps frames in a temporary file until the run is over, and its tables are known.
type Spool struct {
	*Writer
	path   string
	file   *os.File
	frames []byte
}

// NewSpool starts a recording that Save will write to a file. It refuses now a path that cannot be written then.
func NewSpool(path string, p *model.Project) (*Spool, error) {
	if err := checkName(p, path); err != nil {
		return nil, err
	}
	if err := probe(path); err != nil {
		return nil, &safefile.Error{Verb: "write", Path: path, Err: err}
	}
	file, err := os.CreateTemp("", "hebt-frames-*")
	if err != nil {
		return nil, &safefile.Error{Verb: "write", Path: os.TempDir(), Err: err}
	}
	return &Spool{Writer: Continue(file), path: path, file: file}, nil
}

func probe(path string) error {
	switch info, err := os.Stat(path); {
	case err != nil:
	case info.IsDir():
		return safefile.ErrIsFolder
	case info.Mode().Perm()&0o222 == 0:
		return safefile.ErrReadOnly
	case !info.Mode().IsRegular():
		return nil
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".hebt-*.tmp")
	if err != nil {
		return err
	}
	return cmp.Or(file.Close(), os.Remove(file.Name()))
}

// Save writes the recording, whole or not at all. If that fails it may be called again.
func (s *Spool) Save(run Run) error {
	if s.file != nil {
		if s.err = s.Close(); s.err == nil {
			s.frames, s.err = os.ReadFile(s.file.Name())
		}
		s.Discard()
	}
	if s.err != nil {
		return fmt.Errorf("cannot write %s: %w", s.path, s.err)
	}
	return writeFile(s.path, run, s.frames)
}

// Discard removes the temporary file.
func (s *Spool) Discard() {
	if s.file != nil {
		_, _ = s.file.Close(), os.Remove(s.file.Name()) // The system clears what is left there.
		s.file = nil
	}
}

func writeFile(path string, run Run, frames []byte) error {
	var data bytes.Buffer
	if err := writeHeader(&data, run); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return safefile.Write(path, append(data.Bytes(), frames...))
}
