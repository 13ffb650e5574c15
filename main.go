// Command hebt is an editor and a set of commands for hinted-execution behaviour trees.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"hebt/cli"
	"hebt/editor/window"
	"hebt/packaging/appinfo"
)

//go:embed FyneApp.toml
var metadata string

func main() {
	info, err := appinfo.Parse(metadata)
	if err != nil {
		fmt.Fprintln(os.Stderr, "hebt was built from a faulty", err)
		os.Exit(1)
	}
	cobra.MousetrapHelpText = "" // Or else cobra refuses to start on a double-click in Windows.
	app := window.App{ID: info.ID, Name: info.Name, Version: info.Version}
	os.Exit(cli.Run(os.Args[1:], cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Version: info.Version, OpenEditor: app.Open, OpenDemo: app.OpenDemo}))
}
