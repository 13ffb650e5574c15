// Package toolchain finds the Lua interpreters and C# compilers on which tests run the runtimes.
// A missing one fails the test, but for .NET, which is used only where it is installed.
package toolchain

import (
	"bytes"
	"os/exec"
	"testing"
)

// Luas returns the commands of Lua 5.1, Lua 5.4 and LuaJIT, in that order.
func Luas(t testing.TB) []string {
	t.Helper()
	lua54 := []string{"lua5.4", "lua-5.4"}
	if version, _ := exec.Command("lua", "-v").Output(); bytes.HasPrefix(version, []byte("Lua 5.4")) {
		lua54 = append(lua54, "lua") // Fedora has it under no other name.
	}
	return []string{require(t, "lua5.1", "lua-5.1"), require(t, lua54...), require(t, "luajit")}
}

// require returns the first of a program's names that is on the PATH.
func require(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	t.Fatalf("%s is not installed: run scripts/install-missing test", names[0])
	return ""
}
