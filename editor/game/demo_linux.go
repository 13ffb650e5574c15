package game

import "syscall"

// demoAttributes has the system end the demo even if the editor is killed.
func demoAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
