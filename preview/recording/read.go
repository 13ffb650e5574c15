package recording

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hebt/engine"
	"hebt/model"
	"hebt/preview/history"
	"hebt/preview/history/packed"
	"hebt/serialize/safefile"
)

// Recording is a run that has been read back.
type Recording struct {
	Title string
	// Project has the trees as they were. It lies in no folder: its Dir is the recording's own path.
	Project *model.Project
	// History has the frames, or the latest of them if they pass its bound.
	History *history.History
	// CutOff says that the end of the file is missing.
	CutOff bool
}

// Is reports whether a file begins as a recording does, or is named as one.
func Is(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	start := make([]byte, len(magic))
	if file, err := os.Open(path); err == nil {
		_, _ = io.ReadFull(file, start) // A shorter file does not match.
		_ = file.Close()
	}
	return string(start) == magic || strings.EqualFold(filepath.Ext(path), Extension)
}

// Open reads a recording's file. The error names the file, the cause and the remedy.
func Open(ctx context.Context, path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, &safefile.Error{Verb: "open", Path: path, Err: err}
	}
	defer func() { _ = file.Close() }()
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	r, err := read(ctx, file, absolute)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return r, nil
}

var errNoFrames = errors.New("it is cut off before its first frame: copy it again, or record the run again")

func damaged(err error) error {
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return errors.New(safefile.Explain(err))
	}
	return fmt.Errorf("it is damaged (%w): copy it again, or record the run again", err)
}

func read(ctx context.Context, source io.Reader, path string) (*Recording, error) {
	in := bufio.NewReaderSize(source, 64<<10)
	h, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	r := &Recording{Title: h.Title, History: history.New(h.Tables, history.Bound)}
	ran := lastRuns{}
	closed, err := readFrames(ctx, in, r.History, ran)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, damaged(err)
	}
	r.CutOff = !closed || !errors.Is(err, io.EOF)
	if r.History.Latest() < 0 {
		if r.CutOff {
			return nil, errNoFrames
		}
		return nil, errors.New("it has no frames: record a run of at least one tick")
	}
	for _, g := range h.Gaps {
		r.History.AddGap(g.Agent, g.From, g.To)
	}
	r.Project = projectOf(path, h, ran)
	return r, nil
}

func readHeader(in *bufio.Reader) (*header, error) {
	first, err := readLine(in, len(magic)+20)
	number, found := strings.CutPrefix(strings.TrimSpace(string(first)), magic)
	n, notNumber := strconv.Atoi(number)
	switch {
	case errors.Is(err, io.EOF) && (found || strings.HasPrefix(magic, string(first))):
		return nil, errNoFrames
	case !found || notNumber != nil || n < 1:
		return nil, errors.New(`it is not a recording: make one with "hebt sim --record" or Save recording`)
	case n > version:
		return nil, fmt.Errorf("it is a recording of version %d, and this program reads up to version %d: use a newer one", n, version)
	}
	line, err := readLine(in, mostHeaderBytes)
	if errors.Is(err, io.EOF) {
		return nil, errNoFrames
	}
	var h *header
	if err == nil {
		h, err = parseHeader(line)
	}
	if err != nil {
		return nil, damaged(fmt.Errorf("line 2: %w", err))
	}
	return h, nil
}

func readLine(in *bufio.Reader, most int) (line []byte, err error) {
	for len(line) <= most {
		part, err := in.ReadSlice('\n')
		if line = append(line, part...); !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
	return line, errors.New("it is too long")
}

// readFrames reads until an error, which is io.EOF at a clean end. It reports whether an end mark came last.
func readFrames(ctx context.Context, in io.Reader, into *history.History, ran lastRuns) (closed bool, err error) {
	zip, err := gzip.NewReader(in)
	if err != nil {
		return false, err
	}
	var (
		records = bufio.NewReaderSize(zip, 64<<10)
		check   = checker{tables: into.Tables(), ticks: map[int]int64{}}
		decoder packed.Decoder
		frame   engine.Frame
		record  []byte
	)
	for count := 1; ctx.Err() == nil; {
		length, err := binary.ReadUvarint(records)
		if err != nil {
			return closed, err
		}
		if closed = length == 0; closed {
			continue
		}
		if length > mostFrameBytes {
			return false, fmt.Errorf("frame %d is too long", count)
		}
		record = slices.Grow(record[:0], int(length))[:length]
		if _, err := io.ReadFull(records, record); err != nil {
			return false, err
		}
		if !decoder.Decode(record, &frame) {
			return false, fmt.Errorf("frame %d cannot be read", count)
		}
		if err := check.frame(&frame); err != nil {
			return false, fmt.Errorf("frame %d %w", count, err)
		}
		ran.note(&frame)
		into.Add(&frame)
		count++
	}
	return false, ctx.Err()
}
