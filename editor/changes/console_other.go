//go:build !windows

package changes

import "os/exec"

func hideConsole(*exec.Cmd) {}
