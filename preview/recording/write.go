// Package recording keeps a run in a file, with the trees as they were, and reads it back.
// docs/recordings.md specifies the format.
package recording

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"hebt/engine"
	"hebt/model"
	"hebt/preview/history/packed"
)

// Extension is what a recording's name usually ends in. It is known by its content, whatever its name.
const Extension = ".hebtrec"

const (
	magic   = "hebt recording "
	version = 1

	mostHeaderBytes = 64 << 20
	mostFrameBytes  = 4 << 20
	mostAgents      = 100_000
)

// Run says what is being recorded.
type Run struct {
	Title  string
	Tables []*engine.Table
	// Project, if not nil, has the trees as their designer laid them out.
	Project *model.Project
	Gaps    []Gap
}

// Writer streams frames into a recording. Its first error stays, and every later call returns it.
type Writer struct {
	zip     *gzip.Writer
	buffer  *bufio.Writer
	scratch []byte
	err     error
}

func writeHeader(w io.Writer, run Run) error {
	line, err := json.Marshal(header{Title: run.Title, Tables: run.Tables, Files: sources(run.Project, run.Tables), Gaps: run.Gaps})
	if err != nil {
		return err
	}
	if len(line) >= mostHeaderBytes {
		return fmt.Errorf("the trees take more than the %d MB that a recording allows: record a run of fewer trees", mostHeaderBytes>>20)
	}
	_, err = fmt.Fprintf(w, "%s%d\n%s\n", magic, version, line)
	return err
}

// Continue adds frames after a recording's header, or to the end of one that was closed.
func Continue(w io.Writer) *Writer {
	zip, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // The level is valid.
	return &Writer{zip: zip, buffer: bufio.NewWriter(zip)}
}

// Add writes a frame. An agent's frames come in the order of their ticks.
func (w *Writer) Add(f *engine.Frame) error {
	if w.scratch = packed.Append(w.scratch[:0], f); w.err == nil && len(w.scratch) > mostFrameBytes {
		w.err = fmt.Errorf("tick %d of %s takes more than the %d MB that a recording allows: keep less on its blackboard", f.Tick, f.Name, mostFrameBytes>>20)
	}
	w.record(w.scratch)
	return w.err
}

func (w *Writer) record(b []byte) {
	if w.err == nil {
		_, w.err = w.buffer.Write(append(binary.AppendUvarint(w.buffer.AvailableBuffer(), uint64(len(b))), b...))
	}
}

// Flush makes every frame so far readable, should the recording never be closed.
func (w *Writer) Flush() error { return w.drain(w.zip.Flush) }

// Close marks the recording as whole. It does not close what it writes to.
func (w *Writer) Close() error {
	w.record(nil)
	return w.drain(w.zip.Close)
}

func (w *Writer) drain(then func() error) error {
	if w.err == nil {
		w.err = w.buffer.Flush()
	}
	if w.err == nil {
		w.err = then()
	}
	return w.err
}

// Save writes a recording to a file, whole or not at all, and never over one of a project's files.
func Save(ctx context.Context, path string, run Run, frames iter.Seq[*engine.Frame]) error {
	if err := checkName(run.Project, path); err != nil {
		return err
	}
	data, err := pack(ctx, path, frames)
	if err != nil {
		return err
	}
	return writeFile(path, run, data)
}

func checkName(p *model.Project, path string) error {
	if isSource(p, path) {
		return fmt.Errorf("cannot write %s: that name is for a project's own files: give one that ends in %s", path, Extension)
	}
	return nil
}

// pack returns what follows a recording's header.
func pack(ctx context.Context, path string, frames iter.Seq[*engine.Frame]) ([]byte, error) {
	var data bytes.Buffer
	w := Continue(&data)
	for f := range frames {
		if w.Add(f) != nil || ctx.Err() != nil {
			break
		}
	}
	if err := w.Close(); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return data.Bytes(), nil
}
