package model

import (
	"testing"
	"unicode/utf8"
)

func FuzzParseCondition(f *testing.F) {
	for _, words := range []string{
		"Alive and not (hint COVER is negative or flag ALARM)", `"two words" >= 1.5 || !chance 0.5`, "Moving(walk, speed: $x) && ammo = 007", "not (", "“a” is",
	} {
		f.Add(words)
	}
	p := NewProject("", wordsLibrary())
	f.Fuzz(func(t *testing.T, words string) {
		if start, _ := p.CompleteCondition(&Tree{}, words); start < 0 || start > len(words) {
			t.Fatalf("%q is completed from %d", words, start)
		}
		n, err := ParseCondition(p.Catalog(), words)
		if err != nil || !utf8.ValidString(words) { // A text field holds only UTF-8.
			return
		}
		tidy := ConditionWords(p.Catalog(), n)
		if again, err := ParseCondition(p.Catalog(), tidy); err != nil || ConditionWords(p.Catalog(), again) != tidy {
			t.Fatalf("%q was tidied to %q, which does not read back: %v", words, tidy, err)
		}
	})
}
