package luafile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"hebt/nodelib"
	"hebt/serialize/textfile"
)

// hole is the word with which an export string is filled, to see where its parameters end up.
var hole = regexp.MustCompile(`HEBTHOLE(\d+)_`)

// pattern is an export string as tokens, to match a script's against.
type pattern struct {
	entry *nodelib.Descriptor
	parts []part
	holes int
}

type part struct {
	token
	params []int          // those that stand in the token
	within *regexp.Regexp // finds them, unless one is the whole token
}

// patternOf returns nil for an export string that is empty or cannot be filled.
func patternOf(d *nodelib.Descriptor, template string) *pattern {
	marks := make([]any, len(d.Params))
	for i := range marks {
		marks[i] = fmt.Sprintf("HEBTHOLE%d_", i)
	}
	filled, err := fill(template, marks)
	if err != nil || strings.TrimSpace(filled) == "" {
		return nil
	}
	p, source := &pattern{entry: d}, newTokens(textfile.ToLF([]byte(filled)))
	for i := 0; source.peek(i).kind != parse.EOF; i++ {
		next := part{token: source.peek(i)}
		for _, found := range hole.FindAllStringSubmatch(next.text, -1) {
			index, err := strconv.Atoi(found[1])
			if err != nil || index >= len(marks) {
				return nil
			}
			next.params = append(next.params, index)
		}
		if len(next.params) > 0 && (next.kind != parse.TString || hole.FindString(next.text) != next.text) {
			if next.within, err = regexp.Compile("(?s)^" + hole.ReplaceAllString(regexp.QuoteMeta(next.text), "(.*?)") + "$"); err != nil {
				return nil
			}
		}
		p.parts, p.holes = append(p.parts, next), p.holes+len(next.params)
	}
	if source.err != nil || len(p.parts) == 0 {
		return nil
	}
	return p
}

// match returns the arguments that make the pattern the next tokens, and how many those are: 0 if there are none.
func (p *pattern) match(t *tokens) (args []any, length int) {
	if p == nil {
		return nil, 0
	}
	c, found := &cursor{tokens: t}, map[int]any{}
	bind := func(i int, value any) bool {
		value = fitted(value, &p.entry.Params[i])
		earlier, seen := found[i]
		found[i] = value
		return !seen || literal(earlier) == literal(value)
	}
	for _, want := range p.parts {
		if want.params != nil && want.within == nil {
			if value, err := c.value(0); err != nil || !bind(want.params[0], value) {
				return nil, 0
			}
			continue
		}
		got := c.next()
		if got.kind != want.kind || want.within == nil && got.text != want.text {
			return nil, 0
		}
		if want.within != nil {
			texts := want.within.FindStringSubmatch(got.text)
			for i, param := range want.params {
				if texts == nil || !bind(param, texts[i+1]) {
					return nil, 0
				}
			}
		}
	}
	args = make([]any, len(p.entry.Params))
	for i, value := range found {
		args[i] = value
	}
	return args, c.at
}

// fitted turns a number or a boolean that an export string put inside a text back into one.
func fitted(value any, p *nodelib.Param) any {
	if text, isText := value.(string); isText && (p.Type == nodelib.TypeInt || p.Type == nodelib.TypeFloat || p.Type == nodelib.TypeBool) {
		if converted, err := p.Literal(nodelib.Guess(text)); err == nil {
			return converted
		}
	}
	return value
}

// patterns holds the export strings of a catalog.
type patterns struct {
	starts map[string][]*pattern // by their first token, or under nothing if that has a hole
	ends   map[*nodelib.Descriptor]*pattern
}

func patternsOf(catalog *nodelib.Catalog, builtins map[string]*nodelib.Descriptor) patterns {
	all := patterns{map[string][]*pattern{}, map[*nodelib.Descriptor]*pattern{}}
	for _, d := range catalog.All() {
		if d.Lua == (nodelib.Lua{}) || d.Builtin && builtins[nodelib.LuaCommandOf(d.Lua.Start)] != nil {
			continue
		}
		all.ends[d] = patternOf(d, d.Lua.End)
		if p := patternOf(d, d.Lua.Start); p != nil {
			first := p.parts[0].text
			if p.parts[0].params != nil {
				first = ""
			}
			all.starts[first] = append(all.starts[first], p)
		}
	}
	return all
}

// take uses up the export string that fits best: the longest, then one of the kind wanted, then the one with fewest holes.
func (all patterns) take(t *tokens, inCondition bool) (*nodelib.Descriptor, []any) {
	var best *pattern
	var bestArgs []any
	var bestLength int
	wanted := func(p *pattern) bool { return p.entry.Kind.InCondition() == inCondition }
	for _, first := range []string{t.peek(0).text, ""} {
		for _, p := range all.starts[first] {
			args, length := p.match(t)
			if length > bestLength || length > 0 && length == bestLength && wanted(p) && (!wanted(best) || p.holes < best.holes) {
				best, bestArgs, bestLength = p, args, length
			}
		}
	}
	if best == nil {
		return nil, nil
	}
	t.skip(bestLength)
	return best.entry, bestArgs
}
