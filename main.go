// Command hebt is an editor and a set of commands for hinted-execution behaviour trees.
package main

import (
	"os"

	"hebt/cli"
	"hebt/editor/window"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, OpenEditor: window.Open, OpenDemo: window.OpenDemo}))
}
