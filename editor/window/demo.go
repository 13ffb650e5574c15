//go:build cgo

package window

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hebt/editor/arenaview"
	"hebt/editor/look"
	"hebt/preview/arena/demo"
)

// OpenDemo starts the demo and shows it, until its window is closed or ctx ends.
func (a App) OpenDemo(ctx context.Context, start func() (*demo.Game, error)) error {
	if !hasDisplay() {
		return errors.New("there is no display to open the demo on (DISPLAY is not set): run it from a desktop, or add --headless")
	}
	game, err := start()
	if err != nil {
		return err
	}
	defer game.Close()
	const title = "HeBT Arena"
	application := App{ID: "org.hebt.demo", Name: title, Version: a.Version}.start()
	application.Settings().SetTheme(look.NewTheme(theme.VariantDark))
	window, screen := application.NewWindow(title), arenaview.NewScreen(game)
	window.SetContent(screen)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1220, 460))

	// The game has a goroutine of its own, so that a slow or hidden window never keeps the editor waiting.
	ctx, stop := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		ended <- game.Run(ctx)
		stop()
	}()
	closed := make(chan struct{})
	application.Lifecycle().SetOnStarted(func() { go showFrames(ctx, closed, screen) })
	window.ShowAndRun()
	close(closed)
	stop()
	return <-ended
}

// showFrames skips frames while the window is busy with the last, and closes the window when the game ends.
func showFrames(ctx context.Context, closed <-chan struct{}, screen *arenaview.Screen) {
	frames, busy := time.NewTicker(demo.FrameTime), make(chan struct{}, 1)
	defer frames.Stop()
	for range frames.C {
		select {
		case <-closed:
			return
		default:
		}
		if ctx.Err() != nil {
			fyne.Do(fyne.CurrentApp().Quit)
			return
		}
		if len(busy) == 0 {
			busy <- struct{}{}
			fyne.Do(func() {
				screen.Update()
				<-busy
			})
		}
	}
}
