package model

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	quotedToken
	signToken
	unclosedToken // a quote that never ends, or that holds a stray backslash
)

// token is a piece of a condition's words. Its text is without quotes and, for a sign, in its usual spelling.
type token struct {
	kind       tokenKind
	text       string
	start, end int // in bytes
}

// is reports whether the token is one of these signs, or of these keywords in any letter case.
func (t token) is(spellings ...string) bool {
	for _, s := range spellings {
		if t.kind == signToken && t.text == s || t.kind == wordToken && strings.ToLower(t.text) == s {
			return true
		}
	}
	return false
}

func (t token) isKeyword() bool { return t.kind == wordToken && IsConditionKeyword(t.text) }

func (t token) isPlainWord() bool { return t.kind == wordToken && !t.isKeyword() }

func (t token) isName() bool { return t.isPlainWord() || t.kind == quotedToken || t.is(blank) }

func (t token) isComparison() bool { return t.is("==", "!=", "<", "<=", ">", ">=") }

// tokenise never fails: what it does not know becomes a sign that no rule accepts. An endToken comes last.
func tokenise(words string) []token {
	var tokens []token
	for rest := words; ; {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		start := len(words) - len(rest)
		if rest == "" {
			return append(tokens, token{endToken, "", start, start})
		}
		kind, text, length := firstToken(rest)
		tokens, rest = append(tokens, token{kind, text, start, start + length}), rest[length:]
	}
}

func firstToken(rest string) (kind tokenKind, text string, length int) {
	if after := strings.TrimLeftFunc(rest, IsWordRune); len(after) < len(rest) {
		length = len(rest) - len(after)
		return wordToken, rest[:length], length
	}
	first, size := utf8.DecodeRuneInString(rest)
	switch first {
	case '"':
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			text, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
			return quotedToken, text, len(quoted)
		}
		return unclosedToken, rest[size:], len(rest)
	case '\'', '“':
		closing := map[rune]string{'\'': "'", '“': "”"}[first]
		if text, after, closed := strings.Cut(rest[size:], closing); closed {
			return quotedToken, text, len(rest) - len(after)
		}
		return unclosedToken, rest[size:], len(rest)
	}
	for _, sign := range [][2]string{
		{"&&", "and"}, {"||", "or"}, {"==", "=="}, {"!=", "!="}, {"<>", "!="}, {"<=", "<="}, {">=", ">="},
		{"&", "and"}, {"|", "or"}, {"!", "not"}, {"=", "=="}, {"≠", "!="}, {"≤", "<="}, {"≥", ">="},
	} {
		if strings.HasPrefix(rest, sign[0]) {
			return signToken, sign[1], len(sign[0])
		}
	}
	return signToken, rest[:size], size
}

// wordsError says where a condition's words go wrong, by the character and by what stands there.
func wordsError(words string, at token, what string) error {
	const mostShown = 20
	switch at.kind {
	case endToken:
		return fmt.Errorf("at the end: %s", what)
	case unclosedToken:
		what = "close the quote, and write a backslash twice"
	}
	shown := []rune(words[at.start:at.end])
	if len(shown) > mostShown {
		shown = append(shown[:mostShown], []rune(blank)...)
	}
	return fmt.Errorf("at “%s” (character %d): %s", string(shown), utf8.RuneCountInString(words[:at.start])+1, what)
}
