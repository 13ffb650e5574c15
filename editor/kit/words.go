package kit

import (
	"unicode"
	"unicode/utf8"
)

// Capitalised starts a text with a capital, as when an error's words stand alone.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
