package task

import (
	"context"
	"testing"
)

func TestOnlyTheLatestResultArrives(t *testing.T) {
	posted, got := make(chan func(), 3), ""
	l := NewLatest(func(call func()) { posted <- call })
	answer := func(word string) func(context.Context) func() {
		return func(context.Context) func() { return func() { got += word } }
	}
	l.Do(answer("overtaken on its way back"))
	late := <-posted
	l.Do(func(ctx context.Context) func() {
		<-ctx.Done()
		return answer("given up")(ctx)
	})
	l.Do(answer("latest"))
	if late(); !l.Busy() {
		t.Fatal("a stale result ended the wait")
	}
	if (<-posted)(); got != "latest" || l.Busy() {
		t.Errorf("got %q, busy: %v", got, l.Busy())
	}
}
