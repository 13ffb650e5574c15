package why_test

import (
	"strings"
	"testing"

	"hebt/preview/history"
)

func TestAHintThatAConditionReadEarlierChangedSomething(t *testing.T) {
	whole := playFile(t, "../../assets/examples/guard/arena_coward.scenario.yaml")
	late := history.New(whole.Tables(), history.Bound)
	for f := range whole.Frames(0, 2, 3) {
		late.Add(f)
	}
	for h, want := range map[*history.History]string{
		whole: "read COVER at tick 0, and found it positive, which made the condition true",
		late:  "may have read COVER at tick 2 or earlier",
	} {
		for _, name := range []string{"", "COVER"} {
			answer := ask(t, h, 0, 3, name)
			if says(t, answer, want); strings.Contains(answer.String(), "changed nothing") {
				t.Errorf("the hint let the guard hide, but Why says:\n%s", answer)
			}
		}
	}
}
