//go:build cgo

package window

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hebt/assets"
	"hebt/editor"
	_ "hebt/editor/window/locale" // before Fyne reads the locale
	"hebt/serialize"
)

// Open runs the editor on a project or a file until its window is closed.
func (a App) Open(path string) error {
	if !hasDisplay() {
		return errors.New("there is no display to open the editor on (DISPLAY is not set): " +
			"run it from a desktop, or see `hebt --help` for the commands, which need none")
	}
	options, err := userOptions()
	if err != nil {
		return fmt.Errorf("your home folder cannot be found (%w): set HOME", err)
	}
	defer reportCrashes(options.ConfigDir, a.Version)()
	application := a.start()
	steadyCaret(application)
	window := application.NewWindow(a.Name)
	window.SetMaster()
	e := editor.New(window, options)
	e.Protect(time.Now)
	defer e.Stop() // also when the system ends the application, and on a panic
	if path == "" && serialize.IsProject(".") {
		path = "."
	}
	e.Start(path)
	watch(e)
	fyne.CurrentApp().Lifecycle().SetOnStarted(func() { go interruptOnSignal(e) })
	window.ShowAndRun()
	return nil
}

// start makes the application, once nothing is left that could fail with a message for the terminal.
func (a App) start() fyne.App {
	leaveOwnConsole()
	app.SetMetadata(fyne.AppMetadata{ID: a.ID, Name: a.Name, Version: a.Version,
		Migrations: map[string]bool{"fyneDo": true},
		Icon:       fyne.NewStaticResource("icon.png", assets.AppIcon())})
	go keepReminding()
	return app.NewWithID(a.ID)
}

// interruptOnSignal takes the signals from Fyne, which would quit before a value being typed is taken in.
// A second signal ends the program at once.
func interruptOnSignal(e *editor.Editor) {
	signals, caught := []os.Signal{os.Interrupt, syscall.SIGTERM}, make(chan os.Signal, 1)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signal.Reset(signals...)
	signal.Notify(caught, signals...)
	<-caught
	signal.Stop(caught)
	fyne.Do(e.Interrupt)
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
