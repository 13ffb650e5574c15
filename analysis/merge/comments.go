package merge

import (
	"slices"
	"strings"

	"hebt/model"
	"hebt/nodelib"
)

// commentsOf returns an origin's comments by key, and those keys in order.
func commentsOf(o *nodelib.Origin) (keys []string, comments map[string]nodelib.Comment) {
	if o == nil || len(o.Comments) == 0 {
		return nil, nil
	}
	comments = map[string]nodelib.Comment{}
	for _, c := range o.Comments {
		old := comments[c.Key]
		keys = append(keys, c.Key)
		comments[c.Key] = nodelib.Comment{Above: joined("\n", old.Above, c.Above), Beside: joined(" ", old.Beside, c.Beside), Below: joined("\n", old.Below, c.Below)}
	}
	return distinct(keys), comments
}

func joined(between, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + between + second
}

// mergeComments returns an origin with just the merged comments. They never conflict: both wordings stay.
func mergeComments(base, ours, theirs *nodelib.Origin) *nodelib.Origin {
	baseKeys, was := commentsOf(base)
	ourKeys, our := commentsOf(ours)
	theirKeys, their := commentsOf(theirs)
	merged := &nodelib.Origin{}
	for _, key := range mergeOrder(baseKeys, ourKeys, theirKeys)[model.Ours] {
		c := nodelib.Comment{Key: key,
			Above:  mergeLines("\n", was[key].Above, our[key].Above, their[key].Above),
			Beside: mergeLines(" ", was[key].Beside, our[key].Beside, their[key].Beside),
			Below:  mergeLines("\n", was[key].Below, our[key].Below, their[key].Below)}
		if c.Above+c.Beside+c.Below != "" {
			merged.Comments = append(merged.Comments, c)
		}
	}
	return merged
}

func mergeLines(between, base, ours, theirs string) string {
	if base == ours || base == theirs || ours == theirs {
		return pick(base, ours, theirs)
	}
	return strings.Join(mergeNames(linesOf(base), linesOf(ours), linesOf(theirs)), between)
}

func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// gainedComments reports whether an element has a line of comment that it lacked. Saving may move one.
func gainedComments(before, after *nodelib.Origin) bool {
	all := func(o *nodelib.Origin) (lines []string) {
		_, comments := commentsOf(o)
		for _, c := range comments {
			lines = append(lines, linesOf(c.Above+"\n"+c.Beside+"\n"+c.Below)...)
		}
		return lines
	}
	had := all(before)
	return slices.ContainsFunc(all(after), func(line string) bool { return !slices.Contains(had, line) })
}
