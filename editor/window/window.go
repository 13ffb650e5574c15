//go:build cgo

package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hebt/assets"
	"hebt/editor"
	_ "hebt/editor/window/locale" // before Fyne reads the locale
)

const appID = "org.hebt.editor"

// Open runs the editor on a project or a file until its window is closed.
func Open(path string) error {
	if !hasDisplay() {
		return errors.New("there is no display to open the editor on (DISPLAY is not set): " +
			"run it from a desktop, or see `hebt --help` for the commands, which need none")
	}
	options, err := userOptions()
	if err != nil {
		return fmt.Errorf("your home folder cannot be found (%w): set HOME", err)
	}
	// A plain `go build` does not embed FyneApp.toml, as packaging does.
	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: editor.Name, Version: assets.Version,
		Migrations: map[string]bool{"fyneDo": true},
		Icon:       fyne.NewStaticResource("icon.png", assets.AppIcon())})
	window := app.NewWithID(appID).NewWindow(editor.Name)
	window.SetMaster()
	e := editor.New(window, options)
	e.Start(path)
	watch(e)
	window.ShowAndRun()
	return nil
}

func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}

func userOptions() (editor.Options, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return editor.Options{}, err
	}
	config, err := os.UserConfigDir()
	if info, missing := os.Stat(filepath.Join(home, "Documents")); missing == nil && info.IsDir() {
		home = filepath.Join(home, "Documents")
	}
	return editor.Options{ConfigDir: filepath.Join(config, "hebt"), ProjectsDir: filepath.Join(home, "HeBT"), Post: fyne.Do}, err
}
