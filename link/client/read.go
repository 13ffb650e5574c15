package client

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hebt/link/wire"
)

// A list takes far more memory than its text, so a line's items are counted, by their commas, before it is decoded.
const (
	mostItems       = 1 << 20
	mostBundleItems = 4 << 20
	mostFrameLine   = 16 << 20
)

// Nonsense is a fault in what a game has sent.
type Nonsense struct{ Err error }

// Error words the fault.
func (n Nonsense) Error() string { return fmt.Sprintf("%.300s", n.Err.Error()) }

// next returns the next notice of a type that this version knows.
func (c *Conn) next(longest int) (*wire.Notice, error) {
	for {
		line, err := c.line(longest)
		if err != nil {
			return nil, err
		}
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if n, err := decode(line); err != nil {
			return nil, Nonsense{err}
		} else if n != nil {
			return n, nil
		}
	}
}

// line never returns a line without its end. The bytes are good until the next call.
func (c *Conn) line(longest int) (line []byte, err error) {
	for {
		part, err := c.in.ReadSlice('\n')
		c.hear()
		switch {
		case len(line)+len(part) > longest+len("\r\n"):
			return nil, Nonsense{fmt.Errorf("a line is longer than %d KB", longest>>10)}
		case err == nil && line == nil:
			return part, nil
		case err == nil:
			return append(line, part...), nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		}
		line = append(line, part...)
	}
}

// decode returns nil for an unknown type, whatever its other keys are.
func decode(line []byte) (*wire.Notice, error) {
	items := bytes.Count(line, []byte(","))
	fault := errors.New("a message has too many parts")
	if items <= mostItems {
		var n wire.Notice
		if fault = json.Unmarshal(line, &n); fault == nil && known(n.Type) {
			if n.Type == wire.Frame && len(line) > mostFrameLine {
				return nil, fmt.Errorf("a frame is longer than %d MB", mostFrameLine>>20)
			}
			return &n, nil
		}
	}
	var head struct {
		Type             string
		Revision, Bundle json.RawMessage
	}
	if json.Unmarshal(line, &head) != nil || head.Type == "" {
		return nil, fmt.Errorf("%.40q is no JSON object with a type", line)
	}
	if !known(head.Type) {
		return nil, nil
	}
	if n := (wire.Notice{Type: wire.Trees, Bundle: head.Bundle}); head.Type == wire.Trees && items > mostItems && items <= mostBundleItems {
		return &n, json.Unmarshal(head.Revision, &n.Revision)
	}
	return nil, fmt.Errorf("in %q: %w", head.Type, fault)
}

func known(kind string) bool {
	return slices.Contains([]string{wire.Hello, wire.Library, wire.Trees, wire.Agents, wire.State, wire.Frame, wire.Gap, wire.Reply, wire.Bye}, kind)
}
