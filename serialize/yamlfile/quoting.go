package yamlfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
)

// suitsPlain reports whether every YAML reader, of version 1.1 or 1.2, takes s unquoted for that same text.
func suitsPlain(s string, inFlow bool) bool {
	first, _ := utf8.DecodeRuneInString(s)
	if !unicode.IsLetter(first) && first != '$' {
		const uuidLength = 36
		return len(s) == uuidLength && uuid.Validate(s) == nil
	}
	if len(s) <= len("false") && slices.Contains([]string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}, strings.ToLower(s)) {
		return false
	}
	return !strings.HasSuffix(s, " ") && !strings.ContainsFunc(s, func(r rune) bool {
		switch r {
		case ':', '#', utf8.RuneError:
			return true
		case ',', '[', ']', '{', '}', '?':
			return inFlow
		}
		return !unicode.IsPrint(r)
	})
}

// suitsLiteral reports whether s has several lines and reads back the same from a | block, even after
// an editor has trimmed the ends of lines.
func suitsLiteral(s string) bool {
	return strings.Contains(strings.TrimSuffix(s, "\n"), "\n") && s[0] != ' ' && s[0] != '\n' &&
		!strings.HasSuffix(s, "\n\n") && !strings.HasSuffix(s, " ") && !strings.Contains(s, " \n") &&
		!strings.ContainsFunc(s, func(r rune) bool { return r == utf8.RuneError || r != '\n' && !unicode.IsPrint(r) })
}
