//go:build !linux && !windows

package game

import "syscall"

// demoAttributes has nothing to ask of this system, so the demo outlives an editor that is killed.
func demoAttributes() *syscall.SysProcAttr { return nil }
