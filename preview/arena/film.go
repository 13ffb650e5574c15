package arena

import "sync"

// filmBodies bounds a film's memory, to some tens of megabytes: 40,000 ticks of four guards and the player.
const filmBodies = 200_000

// Film keeps the latest snapshots of a run, by tick. It is safe for concurrent use. The zero Film is empty,
// and a nil one can be read.
type Film struct {
	mutex  sync.Mutex
	first  int64
	frames []*Snapshot
	bodies int
}

// Add appends the snapshot of the next tick, counted from 0, and drops the oldest if the film is full.
func (f *Film) Add(s *Snapshot) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.frames, f.bodies = append(f.frames, s), f.bodies+len(s.Guards)+1
	for f.bodies > filmBodies && len(f.frames) > 1 {
		f.bodies -= len(f.frames[0].Guards) + 1
		f.frames[0] = nil
		f.frames, f.first = f.frames[1:], f.first+1
	}
}

// At returns the game as a tick left it, or nil if that tick has not run or has been dropped.
func (f *Film) At(tick int64) *Snapshot {
	if f == nil {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if tick < f.first || tick-f.first >= int64(len(f.frames)) {
		return nil
	}
	return f.frames[tick-f.first]
}

// Span returns the first tick that is kept, and the one after the last.
func (f *Film) Span() (first, end int64) {
	if f == nil {
		return 0, 0
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.first, f.first + int64(len(f.frames))
}
