//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// program is the path of the editor under test.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hebt-e2e")
	if err != nil {
		panic(err)
	}
	program = filepath.Join(dir, "hebt")
	code := 1
	if out, err := exec.Command("go", "build", "-tags", "probe", "-o", program, "hebt").CombinedOutput(); err != nil {
		fmt.Printf("building the editor: %v\n%s", err, out)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// desktop is a screen with a window manager, and a user with an empty home folder.
type desktop struct {
	t    testing.TB
	home string
	env  []string
}

// patience bounds every wait. It is generous because it only ends a test that has failed.
const patience = 45 * time.Second

func newDesktop(t testing.TB) *desktop {
	d := &desktop{t: t, home: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.must(err)
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(number), "HOME=" + d.home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "FYNE_SCALE=1"}
	d.start(d.command("openbox"))
	d.eventually("the window manager runs", func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil })
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("%v (make test installs the tools that this test needs)", err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = d.env, d.home
	return cmd
}

// start runs a program until the test ends, and returns a channel that closes when it exits.
func (d *desktop) start(cmd *exec.Cmd) <-chan struct{} {
	d.t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	d.must(cmd.Start())
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait()
		close(exited)
	}()
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		select {
		case <-exited:
		case <-time.After(2 * time.Second):
			_ = cmd.Process.Kill()
			<-exited
		}
	})
	return exited
}

func (d *desktop) run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func (d *desktop) eventually(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.shot("failure")
			d.t.Fatalf("never happened: %s", what)
		}
	}
}

// shot keeps a picture of the window, if HEBT_SHOTS names a folder.
func (d *desktop) shot(name string) {
	if dir := os.Getenv("HEBT_SHOTS"); dir != "" {
		time.Sleep(400 * time.Millisecond) // for the frame to be painted
		d.must(os.MkdirAll(dir, 0o755))
		d.run("import", "-window", "root", filepath.Join(dir, strings.ReplaceAll(d.t.Name(), "/", "-")+"-"+name+".png"))
	}
}

func (d *desktop) read(path ...string) string {
	d.t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		d.t.Fatal(err)
	}
	return string(data)
}
