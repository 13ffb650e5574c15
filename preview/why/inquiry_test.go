package why

import (
	"strings"
	"testing"

	"hebt/preview/history"
)

func TestAnAnswerSaysOnceThatTicksAreNotKept(t *testing.T) {
	q := newInquiry(&history.History{}, 9)
	q.say("It began at ", q.tooOld(0))
	q.say("It was sent at ", q.tooOld(0))
	said := q.answer(Answer{}.Verdict).Sentences
	if !strings.Contains(said[0].String(), notKept) || said[1].String() != "It was sent at tick 0 or earlier." {
		t.Errorf("got %q", said)
	}
}
