package game

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"hebt/editor/filepick"
	"hebt/editor/kit"
	"hebt/preview/live"
	format "hebt/preview/recording"
	"hebt/prose"
)

// recording is one that is under way.
type recording struct {
	recorder *live.Recorder
	path     string
}

func (c *Connection) switchRecording() {
	if c.recording != nil {
		c.stopRecording()
		return
	}
	start := filepath.Join(c.Folder(), "game-"+time.Now().Format("2006-01-02-150405")+format.Extension)
	filepick.Show(c.Window, filepick.Options{Title: "Record the game's agents to a file", Confirm: "Record", Mode: filepick.SaveFile,
		Start: start, Extensions: []string{format.Extension}}, c.record)
}

func (c *Connection) record(path string) {
	const failed = "Nothing is being recorded"
	if !c.canWatch() {
		c.tell(failed, "The game has gone, or has no agents.")
		return
	}
	recorder, err := c.session.Record(path, c.game.Name, c.ws.Own())
	if err != nil {
		c.tell(failed, kit.Sentence(err.Error()))
		return
	}
	if c.recording = (&recording{recorder, path}); !c.Debugger.IsDebugging() {
		c.debug(c.toWatch())
	}
	c.ShowPanel()
	c.show()
}

// endSpentRecording writes a recording to which no more frames can come.
func (c *Connection) endSpentRecording() {
	switch {
	case c.recording == nil:
	case c.recording.recorder.Full():
		c.writeRecording("The game has started anew, and a recording covers one run.")
	case !c.Debugger.IsDebugging():
		c.stopRecording()
	}
}

func (c *Connection) stopRecording() { c.writeRecording("") }

// writeRecording ends the recording. A reason is for an end that the designer did not ask for, and may not be there to see.
func (c *Connection) writeRecording(reason string) {
	r := c.recording
	if r == nil {
		return
	}
	c.recording = nil
	c.writing.Add(1)
	written := make(chan error, 1)
	go func() { // not as a task, which Cancel or quitting would cut short at the cost of the recording
		defer c.writing.Done()
		written <- r.recorder.Stop(context.Background())
	}()
	name := filepath.Base(r.path)
	c.ws.Say("Writing " + name + "…")
	c.Tasks.NewLine().Do(func() func() {
		if err := <-written; err != nil {
			return func() { c.tell(name+" could not be written", kit.Sentence(err.Error())) }
		}
		return func() {
			done := fmt.Sprintf("Recorded %s in %s. Open… plays it.", prose.Counted(r.recorder.Frames(), "frame"), name)
			if c.ws.Say(done); reason != "" {
				c.Tasks.WhenFree(func() { c.tell("The recording has ended", reason+"\n\n"+done) })
			}
		}
	})
	c.show()
}

// IsRecording reports whether frames are being recorded.
func (c *Connection) IsRecording() bool { return c.recording != nil }

// finishRecordings is for when the editor is about to end.
func (c *Connection) finishRecordings() {
	if r := c.recording; r != nil {
		c.recording = nil
		if err := r.recorder.Stop(context.Background()); err != nil {
			fyne.LogError("The recording could not be written", err)
		}
	}
	c.writing.Wait()
}
