package game

import "syscall"

// endWithParent has the system end the demo even if the editor is killed.
func endWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
