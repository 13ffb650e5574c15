package bindings

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hebt/nodelib"
)

// scope gives out identifiers, each once.
type scope map[string]bool

func newScope(reserved ...string) scope {
	s := scope{}
	for _, name := range reserved {
		s[name] = true
	}
	return s
}

// claim returns the identifier, with a number after it if it is taken.
func (s scope) claim(wanted string) string {
	name := wanted
	for n := 2; s[name]; n++ {
		name = fmt.Sprintf("%s_%d", wanted, n)
	}
	s[name] = true
	return name
}

// claimAll gives each of a user's names an identifier after a prefix. Names that need no change choose
// first, so that adding "take cover" does not move TakeCover.
func (s scope) claimAll(prefix string, names []string) []string {
	identifiers := make([]string, len(names))
	for _, unchanged := range []bool{true, false} {
		for i, name := range names {
			if spelt := pascal(name); (spelt == name) == unchanged {
				identifiers[i] = s.claim(capitalised(prefix + spelt))
			}
		}
	}
	return identifiers
}

// capitalised makes an identifier public in Go, and no keyword in C#.
func capitalised(identifier string) string {
	if unicode.IsUpper([]rune(identifier)[0]) {
		return identifier
	}
	return "X" + identifier
}

// pascal joins a name's words: take_cover and TAKE COVER become TakeCover. It is never empty.
func pascal(name string) string {
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(norm.NFC.String(name), separates) {
		shouted := word == strings.ToUpper(word)
		for i, r := range word {
			switch {
			case !portable(r):
				fmt.Fprintf(&b, "U%04X", r)
			case i == 0:
				b.WriteRune(unicode.ToUpper(r))
			case shouted:
				b.WriteRune(unicode.ToLower(r))
			default:
				b.WriteRune(r)
			}
		}
	}
	if b.Len() == 0 {
		return "Unnamed"
	}
	return b.String()
}

func separates(r rune) bool {
	return r <= unicode.MaxASCII && !portable(r) || unicode.IsSpace(r) || unicode.IsPunct(r)
}

// portable reports whether every compiler takes r in an identifier. Their Unicode tables differ in age, so
// these are old parts of Latin, Greek, Cyrillic, Hebrew, Arabic, kana, Han and Hangul.
func portable(r rune) bool {
	for _, span := range [...][2]rune{
		{'0', '9'}, {'A', 'z'}, {0xC0, 0x17F}, {0x386, 0x3CE}, {0x400, 0x45F}, {0x5D0, 0x5EA}, {0x621, 0x63A},
		{0x641, 0x64A}, {0x3041, 0x3094}, {0x30A1, 0x30FC}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3},
	} {
		if span[0] <= r && r <= span[1] {
			return unicode.IsLetter(r) || unicode.IsDigit(r)
		}
	}
	return false
}

// oneLine makes a user's text fit for a line comment in any language.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r)
	}), " ")
}

// describeEntry follows an identifier and "is" in a comment.
func describeEntry(d *nodelib.Descriptor) string {
	return oneLine(fmt.Sprintf("the %s %q. %s", kindOf(d), d.Name, d.Doc))
}

// describeParam follows an identifier and "is" in a comment.
func describeParam(p *nodelib.Param) string {
	return oneLine(fmt.Sprintf("the parameter %q: %s. %s", p.Name, p.Expects(), p.Doc))
}

// code is source text in the making.
type code struct{ strings.Builder }

func (c *code) line(format string, args ...any) { c.WriteString(fmt.Sprintf(format, args...) + "\n") }
