package changes

import (
	"os/exec"
	"syscall"
)

// hideConsole keeps a console window from flashing up each time git runs.
func hideConsole(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
