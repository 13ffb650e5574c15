package promises

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"hebt/internal/toolchain"
)

// goesOn is what a restored agent tells: its running action is ticked, and not started again.
const goesOn = "gatekeeper guard+disguise gate negative NextWaypoint"

func output(t *testing.T, command ...string) string {
	t.Helper()
	said, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, said)
	}
	return strings.TrimSpace(strings.ReplaceAll(string(said), "\r\n", "\n"))
}

func TestAnAgentSavedInLuaGoesOn(t *testing.T) {
	for _, lua := range toolchain.Luas(t) {
		if got := output(t, lua, "testdata/go_on.lua", frozen+"bundle.json", frozen+"agent.lua.json"); got != goesOn {
			t.Errorf("%s says %q, want %q", lua, got, goesOn)
		}
	}
}

func TestCSharpKeepsItsAPIAndItsSavedAgents(t *testing.T) {
	program := toolchain.CSharps(t)[0].Build(t, "../../sdk/csharp/Hebt", "testdata/GoOn.cs")
	holdTo(t, "testdata/api.csharp.txt", slices.Sorted(strings.SplitSeq(output(t, program...), "\n")))
	if got := output(t, append(program, frozen+"bundle.json", frozen+"agent.csharp.json")...); got != goesOn {
		t.Errorf("it says %q, want %q", got, goesOn)
	}
}
