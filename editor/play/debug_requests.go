package play

import (
	"context"
	"errors"
	"strings"
	"time"

	"hebt/preview/live"
)

// patience is how long a game has to answer a request.
const patience = 10 * time.Second

// requests carries out what is asked of a game off the UI thread, one at a time, so that the order is kept.
type requests struct {
	clock   Clock
	waiting []request // the first is under way
}

type request struct {
	send func(context.Context) error
	done func(error)
}

func (q *requests) add(send func(context.Context) error, done func(error)) {
	if q.waiting = append(q.waiting, request{send, done}); len(q.waiting) == 1 {
		q.sendFirst()
	}
}

func (q *requests) sendFirst() {
	first, err := q.waiting[0], error(nil)
	q.clock.Aside(context.Background(), func() {
		ctx, stop := context.WithTimeout(context.Background(), patience)
		defer stop()
		if err = first.send(ctx); errors.Is(err, context.DeadlineExceeded) {
			err = errors.New("the game does not answer")
		}
	}, func() {
		if q.waiting = q.waiting[1:]; len(q.waiting) > 0 {
			q.sendFirst()
		}
		first.done(err)
	})
}

// ask sends a request. If it is refused, the designer reads the failure and the game's reason.
func (d *debugger) ask(failure string, send func(context.Context) error) {
	d.askThen(failure, send, func(error) {})
}

func (d *debugger) askThen(failure string, send func(context.Context) error, then func(error)) {
	p := d.player
	p.requests.add(send, func(err error) {
		if p.game != d {
			return
		}
		// That the game is lost has been said, and matters more than what it left undone.
		if then(err); err != nil && d.session.Game().Phase != live.Connecting {
			d.refusal = failure + ": " + strings.TrimSuffix(err.Error(), ".") + "."
			p.ws.Say(d.refusal)
		} else {
			d.refusal = ""
		}
		p.GameChanged()
	})
}
