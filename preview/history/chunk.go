package history

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
)

const (
	chunkBytes    = 16 << 10 // a full chunk holds between this and twice this
	chunkOverhead = 160      // what a chunk costs besides its data, with its share of a track
)

// chunk is a stretch of one agent's packed frames, each after its length. While it is open its data only
// grows, so a reader may keep a slice of it. Sealing compresses it.
type chunk struct {
	first, last int64
	data        []byte
	rawSize     int // 0 while it is open
}

func (c *chunk) sealed() bool { return c.rawSize > 0 }
func (c *chunk) size() int    { return chunkOverhead + cap(c.data) }

// fullAt differs between agents, or a crowd would seal all its chunks in one tick.
func fullAt(agent int) int { return chunkBytes + int(uint(agent)*6151%chunkBytes) }

// press compresses chunks, and remembers the last few that it has opened again.
type press struct {
	writer *flate.Writer
	reader io.ReadCloser
	buffer bytes.Buffer
	recent [8]struct {
		chunk *chunk
		raw   []byte
	}
	next int
}

// seal needs no errors: the level is valid, and writing to memory cannot fail.
func (p *press) seal(c *chunk) {
	if p.writer == nil {
		p.writer, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	p.buffer.Reset()
	p.writer.Reset(&p.buffer)
	_, _ = p.writer.Write(c.data)
	_ = p.writer.Close()
	c.rawSize, c.data = len(c.data), bytes.Clone(p.buffer.Bytes())
}

// raw returns a chunk's frames, in bytes that never change. It needs no errors, as it reads what seal wrote.
func (p *press) raw(c *chunk) []byte {
	if !c.sealed() {
		return c.data
	}
	for _, r := range p.recent {
		if r.chunk == c {
			return r.raw
		}
	}
	if p.reader == nil {
		p.reader = flate.NewReader(bytes.NewReader(nil))
	}
	_ = p.reader.(flate.Resetter).Reset(bytes.NewReader(c.data), nil)
	raw := make([]byte, c.rawSize)
	_, _ = io.ReadFull(p.reader, raw)
	p.recent[p.next].chunk, p.recent[p.next].raw = c, raw
	p.next = (p.next + 1) % len(p.recent)
	return raw
}

// split appends each frame of a chunk's raw bytes to frames.
func split(frames [][]byte, raw []byte) [][]byte {
	for len(raw) > 0 {
		length, n := binary.Uvarint(raw)
		end := n + int(length)
		frames, raw = append(frames, raw[n:end]), raw[end:]
	}
	return frames
}
