package game

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"hebt/editor/kit"
)

// DemoStarter starts the demo game on a port of this machine, and returns the means to end it. Once the
// demo has ended, for whatever reason, it calls ended on any goroutine.
type DemoStarter func(port int, ended func(error)) (stop func(), err error)

// StartDemoProcess is the DemoStarter that runs this very program as `hebt demo`.
func StartDemoProcess(port int, ended func(error)) (stop func(), err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var said firstWords
	child := exec.Command(self, "demo", "--port", strconv.Itoa(port))
	child.Stderr, child.SysProcAttr = &said, demoAttributes()
	started := make(chan error)
	go func() {
		runtime.LockOSThread() // Linux ends the child with the thread that started it.
		err := child.Start()
		if started <- err; err != nil {
			return
		}
		if err = child.Wait(); err != nil && len(said) > 0 {
			err = fmt.Errorf("%s (%w)", strings.TrimSpace(string(said)), err)
		}
		ended(err)
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return func() { _ = child.Process.Kill() }, nil // It fails only if the demo has ended already.
}

// firstWords keeps as much of a program's complaint as a dialog can show.
type firstWords []byte

func (w *firstWords) Write(p []byte) (int, error) {
	const most = 600
	*w = append(*w, p[:min(len(p), most-len(*w))]...)
	return len(p), nil
}

func (c *Connection) startDemo() {
	port, _ := c.localPort()
	stopped := false
	stop, err := c.StartDemo(port, func(err error) {
		c.Tasks.Post(func() {
			if !stopped {
				c.demoEnded(err)
			}
		})
	})
	if err != nil {
		c.demoEnded(err)
		return
	}
	c.stopDemo = func() {
		stopped = true
		stop()
	}
	c.ws.Say("Starting the demo…")
	c.show()
}

func (c *Connection) demoEnded(err error) {
	if c.stopDemo = nil; c.game.Connections == 0 {
		c.disconnect()
	}
	c.show()
	if err != nil {
		c.Tasks.WhenFree(func() { c.tell("The demo has stopped", kit.Sentence(err.Error())) })
	}
}

func (c *Connection) endDemo() {
	if c.stopDemo != nil {
		c.stopDemo()
		c.stopDemo = nil
	}
}
