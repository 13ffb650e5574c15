package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// runtimeConfig lets a program run on the newest .NET that is installed.
const runtimeConfig = `{"runtimeOptions": {"rollForward": "LatestMajor", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}`

// CSharp is a C# compiler with its runtime.
type CSharp struct {
	// Name is "mono" or "dotnet", which is also the command that runs a program.
	Name string
	sdk  string // the folder of the .NET SDK
}

// CSharps returns Mono, as Unity has it, and then .NET, as Godot has it, if dotnet is on the PATH.
func CSharps(t testing.TB) []CSharp {
	t.Helper()
	require(t, "mcs")
	all := []CSharp{{Name: require(t, "mono")}}
	if sdk := newestSDK(); sdk != "" {
		all = append(all, CSharp{Name: "dotnet", sdk: sdk})
	}
	return all
}

// newestSDK reads the last of the lines "VERSION [FOLDER]" that dotnet lists.
func newestSDK() string {
	list, _ := exec.Command("dotnet", "--list-sdks").Output() // With no dotnet the list is empty.
	lines := strings.Split(strings.TrimSpace(string(list)), "\n")
	version, folder, ok := strings.Cut(lines[len(lines)-1], " [")
	if !ok {
		return ""
	}
	return filepath.Join(strings.TrimSuffix(folder, "]"), version)
}

// Build compiles a program, optimised and with warnings as errors, and returns the command that runs it.
// A source is a file, a folder of *.cs files, or a compiler's option such as -define:NAME.
func (c CSharp) Build(t testing.TB, sources ...string) (command []string) {
	t.Helper()
	command, messages := c.TryBuild(t, sources...)
	if command == nil {
		t.Fatalf("%s cannot compile %q:\n%s", c.Name, sources, messages)
	}
	return command
}

// TryBuild is Build for code that may not compile. The command is then nil.
func (c CSharp) TryBuild(t testing.TB, sources ...string) (command []string, messages string) {
	t.Helper()
	dir := t.TempDir()
	program := filepath.Join(dir, "program.exe")
	var options []string
	if c.sdk != "" {
		packs, _ := filepath.Glob(filepath.Join(c.sdk, "../../packs/Microsoft.NETCore.App.Ref/*/ref/*"))
		if len(packs) == 0 {
			t.Fatalf("the .NET SDK in %s has no reference assemblies: install its targeting pack", c.sdk)
		}
		for _, library := range filesIn(packs[len(packs)-1], ".dll") {
			options = append(options, "-r:"+library)
		}
		if err := os.WriteFile(filepath.Join(dir, "program.runtimeconfig.json"), []byte(runtimeConfig), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	messages, ok := c.compile(program, slices.Concat(options, sources))
	if !ok {
		return nil, messages
	}
	return []string{c.Name, program}, messages
}

// CheckStandard compiles a library against .NET Standard 2.0 alone, in the C# 7.3 that goes with it. Only
// the .NET SDK has that reference assembly: Mono compiles against its own libraries.
func (c CSharp) CheckStandard(t testing.TB, sources ...string) {
	t.Helper()
	dir := t.TempDir()
	options := []string{"-target:library", "-doc:" + filepath.Join(dir, "library.xml")}
	if c.sdk != "" {
		options = append(options, "-langversion:7.3", "-r:"+filepath.Join(c.sdk, "ref", "netstandard.dll"))
	}
	if messages, ok := c.compile(filepath.Join(dir, "library.dll"), slices.Concat(options, sources)); !ok {
		t.Errorf("%s cannot compile %q as a library:\n%s", c.Name, sources, messages)
	}
}

// compile calls .NET's compiler directly, since "dotnet build" is slow and wants the network.
func (c CSharp) compile(out string, sources []string) (messages string, ok bool) {
	command := []string{"mcs"}
	if c.sdk != "" {
		command = []string{"dotnet", filepath.Join(c.sdk, "Roslyn", "bincore", "csc.dll"), "-nologo", "-noconfig", "-nostdlib"}
	}
	command = append(command, "-warnaserror", "-optimize", "-codepage:65001", "-out:"+out)
	for _, source := range sources {
		if files := filesIn(source, ".cs"); len(files) > 0 {
			command = append(command, files...)
		} else {
			command = append(command, source)
		}
	}
	output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		return string(output) + err.Error(), false
	}
	return string(output), true
}

// filesIn lists nothing if the path is not a folder.
func filesIn(folder, extension string) (files []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == extension {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	return files
}
