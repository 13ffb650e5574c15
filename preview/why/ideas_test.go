package why_test

import "testing"

// The shopkeeper of docs/ideas.md, where B is the chat.
func TestABranchOutsideTheHintedSelectorStaysFirst(t *testing.T) {
	const (
		flee   = "{type: if, condition: {type: flag, with: {key: danger}}, children: [" + long + ", id: flee}]}"
		danger = topped + "ticks: 4\ntimeline: [{tick: 2, blackboard: {danger: true}}]"
	)
	inside := "{type: reactive_selector, children: [" + flee + ", " + long + ", branch: B}]}"
	says(t, ask(t, small(t, inside, holdB, danger), 0, 2, "flee"), "did not run")
	outside := "{type: reactive_selector, children: [" + flee + ", " + choice + "]}"
	says(t, ask(t, small(t, outside, holdB, danger), 0, 2, "flee"), "started at tick 2")
}
