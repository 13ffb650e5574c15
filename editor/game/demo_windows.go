package game

import "syscall"

// demoAttributes keeps Windows from opening a console for the demo, which outlives an editor that is killed.
func demoAttributes() *syscall.SysProcAttr {
	const createNoWindow = 0x08000000
	return &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
