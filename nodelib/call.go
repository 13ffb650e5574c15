package nodelib

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParseCall reads the name of an action or a condition with, in brackets, its first arguments if it has
// any: FollowPath, FollowPath(walk), Say("Halt, you!", 2). An argument is read as Guess reads it, and
// may also stand in single quotes. The error says what is wrong and what to do, to follow the call's text.
func ParseCall(text string) (name string, args []Value, err error) {
	name, rest, hasArgs := strings.Cut(text, "(")
	if name = strings.TrimSpace(name); name == "" {
		return "", nil, errors.New("has no name: write it as Name or Name(argument)")
	}
	if !hasArgs {
		return name, nil, nil
	}
	rest, closed := strings.CutSuffix(strings.TrimSpace(rest), ")")
	if !closed {
		return "", nil, errors.New("does not end with a closing bracket: add one, and between { and } put the whole call in quotes")
	}
	for more := strings.TrimSpace(rest) != ""; more; {
		var arg Value
		if arg, rest, err = cutArgument(strings.TrimSpace(rest)); err != nil {
			return "", nil, err
		}
		args = append(args, arg)
		if rest, more = strings.CutPrefix(strings.TrimSpace(rest), ","); !more && rest != "" {
			return "", nil, fmt.Errorf("has %q after an argument: put a comma between arguments", rest)
		}
	}
	return name, args, nil
}

// cutArgument takes the first argument off a list.
func cutArgument(list string) (arg Value, rest string, err error) {
	const badQuotes = "has a text with an unclosed quote or a stray backslash: close the quote, and write a backslash twice"
	switch {
	case list == "" || list[0] == ',':
		return Value{}, "", errors.New("has an empty argument: give a value, or remove the comma")
	case list[0] == '"':
		quoted, err := strconv.QuotedPrefix(list)
		if err != nil {
			return Value{}, "", errors.New(badQuotes)
		}
		return Guess(quoted), list[len(quoted):], nil
	case list[0] == '\'':
		text, rest, closed := strings.Cut(list[1:], "'")
		if !closed {
			return Value{}, "", errors.New(badQuotes)
		}
		return Text(text), rest, nil
	}
	word, _, _ := strings.Cut(list, ",")
	return Guess(strings.TrimSpace(word)), list[len(word):], nil
}
