package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"hebt/engine"
	"hebt/link"
)

// stayOnDuty is a game's loop with the link in it. An intruder comes for two seconds in every ten.
func stayOnDuty(ctx context.Context, world *engine.World, character *sentry, address string, out io.Writer) error {
	server, err := link.Listen(world, link.Options{Name: "Sentry", Address: address})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, "-- listening for the editor on", server.Addr()); err != nil {
		return err
	}
	frames := time.NewTicker(100 * time.Millisecond)
	defer frames.Stop()
	for ctx.Err() == nil {
		if server.Poll() {
			character.seesIntruder = world.Ticks()%100 >= 80
			world.Tick(0.1)
		}
		<-frames.C
	}
	return server.Close()
}
