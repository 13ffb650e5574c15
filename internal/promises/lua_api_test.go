package promises

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	luaFunction = regexp.MustCompile(`^function ((?:hebt\.|(?:Agent|Link|Program|World):)\w+\(.*?\))`)
	luaClass    = regexp.MustCompile(`^---@class hebt\.(Action|Agent|Bindings|LinkOptions|NodeError|Script|ScriptOptions)$`)
	luaField    = regexp.MustCompile(`^---@field (\w+\??) `)
	luaAlias    = regexp.MustCompile(`^---@alias (hebt\.(?:Status|HintState|Value) .*)`)
	luaMember   = regexp.MustCompile(`(\w+) = `)
)

func TestTheLuaAPIIsAsPromised(t *testing.T) {
	files, _ := filepath.Glob("../../sdk/lua/hebt/*.lua") // The pattern is sound.
	var api []string
	for _, file := range files {
		api = append(api, luaAPIOf(string(read(t, file)))...)
	}
	_, module, _ := strings.Cut(string(read(t, "../../sdk/lua/hebt/init.lua")), "local hebt = {")
	module, _, _ = strings.Cut(module, "\n}")
	for _, member := range luaMember.FindAllStringSubmatch(module, -1) {
		api = append(api, "hebt."+member[1])
	}
	slices.Sort(api)
	holdTo(t, "testdata/api.lua.txt", api)
}

// luaAPIOf goes by the annotations, since Lua hides nothing: a method that is not for games is marked @package.
func luaAPIOf(source string) (api []string) {
	class, hidden := "", false
	for line := range strings.Lines(source) {
		line = strings.TrimRight(line, "\r\n")
		if m := luaClass.FindStringSubmatch(line); m != nil {
			class = m[1]
		} else if m := luaField.FindStringSubmatch(line); m != nil && class != "" {
			api = append(api, class+" has "+m[1])
		} else if m := luaAlias.FindStringSubmatch(line); m != nil {
			api = append(api, m[1])
		} else if m := luaFunction.FindStringSubmatch(line); m != nil && !hidden {
			api = append(api, m[1])
		}
		if hidden = hidden || line == "---@package"; !strings.HasPrefix(line, "---") {
			class, hidden = "", false
		}
	}
	return api
}
