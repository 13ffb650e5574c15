//go:build !linux

package game

import "syscall"

// endWithParent has nothing to ask of this system, so the demo outlives an editor that is killed.
func endWithParent() *syscall.SysProcAttr { return nil }
