package sdk_test

import (
	"path/filepath"
	"strings"
	"testing"

	"hebt/internal/toolchain"
)

func TestLuaAPI(t *testing.T) {
	suites, err := filepath.Glob("lua/test/*_test.lua")
	stopOn(t, err)
	if len(suites) == 0 {
		t.Fatal("there are no tests in lua/test")
	}
	for _, lua := range toolchain.Luas(t) {
		for _, suite := range suites {
			t.Run(filepath.Base(lua)+"/"+filepath.Base(suite), func(t *testing.T) {
				if printed := luaPrints(t, lua, "lua/test/run.lua", suite); !strings.HasSuffix(printed, " passed\n") {
					t.Errorf("it printed %q", printed)
				}
			})
		}
	}
}
