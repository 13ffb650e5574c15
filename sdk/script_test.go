package sdk_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hebt/engine"
	"hebt/internal/randomproject"
	"hebt/internal/toolchain"
	"hebt/model"
	"hebt/preview"
	"hebt/serialize"
)

// playScripts exports a scenario's project as Lua, and plays the scenario on what the scripts build.
func playScripts(t *testing.T, scenario string, luas ...string) {
	t.Helper()
	want, dir := hebtPrints(t, "sim", "--json", scenario), t.TempDir()
	hebtPrints(t, "export", filepath.Dir(scenario), "--format", "lua", "-o", dir)
	scripts, _ := filepath.Glob(filepath.Join(dir, "*.lua"))

	store, err := serialize.Open(scenario)
	stopOn(t, err)
	plan, err := preview.NewPlan(store.Saved(), store.Saved().Document(store.FileOf(scenario)).(*model.Scenario))
	stopOn(t, err)
	planFile := filepath.Join(dir, "plan.json")
	writePlan := func() {
		text, err := json.Marshal(plan)
		stopOn(t, err)
		stopOn(t, os.WriteFile(planFile, text, 0o600))
	}
	for _, lua := range luas {
		writePlan()
		bundle := luaPrints(t, lua, append([]string{"lua/test/script_bundle.lua", planFile}, scripts...)...)
		_, err := engine.Parse([]byte(bundle))
		stopOn(t, err)
		plan.Bundle = nil
		stopOn(t, json.Unmarshal([]byte(bundle), &plan.Bundle))
		writePlan()
		got := strings.Split(luaPrints(t, lua, "lua/conformance.lua", planFile), "\n")
		for i, line := range strings.Split(want, "\n") {
			if i >= len(got) || got[i] != line {
				t.Fatalf("%s, line %d:\n got %s\nwant %s", lua, i+1, got[min(i, len(got)-1)], line)
			}
		}
	}
}

func TestScriptsOfTheSharedCases(t *testing.T) {
	cases, _ := filepath.Glob("../preview/testdata/conformance/*/*.scenario.yaml")
	guards, _ := filepath.Glob("../preview/testdata/guard/*.scenario.yaml")
	if len(cases) == 0 || len(guards) == 0 {
		t.Fatal("the cases are missing")
	}
	luas := toolchain.Luas(t)
	for i, scenario := range append(cases, guards...) {
		t.Run(filepath.Base(filepath.Dir(scenario)), func(t *testing.T) { playScripts(t, scenario, luas[i%len(luas)]) })
	}
}

func TestScriptsOfRandomProjects(t *testing.T) {
	luas := toolchain.Luas(t)
	for seed := range uint64(randomproject.Enough) {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			dir := t.TempDir()
			stopOn(t, randomproject.Write(dir, seed))
			playScripts(t, filepath.Join(dir, randomproject.ScenarioFile), luas[int(seed)%len(luas)])
		})
	}
}

func TestScriptsWithExportStringsAndHostileNames(t *testing.T) {
	playScripts(t, "testdata/scripts/all.scenario.yaml", toolchain.Luas(t)...)
}

func TestScriptsWithoutRemarksAndBadOnes(t *testing.T) {
	for _, lua := range toolchain.Luas(t) {
		if got := luaPrints(t, lua, "lua/test/script_checks.lua", "../serialize/luafile/testdata"); got != "passed\n" {
			t.Errorf("%s printed %q", lua, got)
		}
	}
}
