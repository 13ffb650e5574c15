package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hebt/analysis/tuning"
	"hebt/assets"
	"hebt/bindings"
	"hebt/model"
	"hebt/nodelib"
	"hebt/preview/recording"
)

// completers says what Tab offers for a command's arguments, in order, and for the values of its flags.
func completers() (args map[string][]completer, flags map[string]completer) {
	treeFiles := filesEnding("tree.yaml", "tree.yml", "tree.xml")
	scenarioFiles := filesEnding("scenario.yaml", "scenario.yml")
	projectFiles := filesEnding("yaml", "yml", "xml")
	recordingEnding := strings.TrimPrefix(recording.Extension, ".")
	entities := namesInProject(firstArgument, entityNames)

	args = map[string][]completer{
		"hebt":            {anyFile},
		"hebt check":      {projectFiles},
		"hebt compare":    {scenarioFiles},
		"hebt completion": {oneOf(shells(), nil)},
		"hebt diff":       {anyFile, anyFile},
		"hebt entities":   {projectFiles},
		"hebt export":     {treeFiles},
		"hebt fmt":        {projectFiles},
		"hebt hints":      {treeFiles},
		"hebt import":     {filesEnding("xml", "btproj", "json", "b3", "lua")},
		"hebt link hint":  {namesInProject(currentFolder, hintNames), oneOf(nodelib.States(), nil)},
		"hebt link push":  {hintTreeOr(treeFiles)},
		"hebt merge":      {anyFile, anyFile, anyFile},
		"hebt new":        {folders},
		"hebt sdk":        {oneOf(bindings.Languages(), nil)},
		"hebt sim":        {scenarioFiles},
		"hebt test":       {scenarioFiles},
		"hebt tune":       {treeFiles},
		"hebt why":        {scenarioFiles},
	}
	flags = map[string]completer{
		"hebt check --entity":    entities,
		"hebt compare --presets": pairOf(",", namesInProject(firstArgument, presetNames)),
		"hebt compare --replace": pairOf("=", namesInProject(firstArgument, hintTreeNames)),
		"hebt compare --without": namesInProject(firstArgument, hintTreeNames),
		"hebt export --entity":   entities,
		"hebt export --format":   oneOf(model.ExportFormatNames(), formatTitle),
		"hebt export --out":      anyFile,
		"hebt import --library":  projectFiles,
		"hebt import --out":      folders,
		"hebt import --over":     namesInProject(outFolder, treeNames),
		"hebt link record --out": filesEnding(recordingEnding),
		"hebt merge --path":      treeFiles,
		"hebt new --example":     oneOf(assets.ExampleNames(), assets.ExampleAbout),
		"hebt schema --out":      folders,
		"hebt schema --project":  folders,
		"hebt sdk --bindings":    folders,
		"hebt sdk --out":         folders,
		"hebt sim --record":      filesEnding(recordingEnding),
		"hebt test --junit":      filesEnding("xml"),
		"hebt tune --from":       filesEnding("scenario.yaml", "scenario.yml", recordingEnding),
		"hebt tune --method":     oneOf(tuning.Methods(), nil),
		"hebt why --agent":       namesInProject(firstArgument, agentNames),
	}
	return args, flags
}

// addCompletion applies the table to every command. What it leaves out, such as a number, completes to nothing.
func addCompletion(root *cobra.Command) {
	args, flags := completers()
	var add func(*cobra.Command)
	add = func(command *cobra.Command) {
		path := command.CommandPath()
		command.ValidArgsFunction = byPosition(args[path])
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if complete := flags[path+" --"+flag.Name]; complete != nil {
				_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // The flag exists, and is met once.
			}
		})
		for _, sub := range command.Commands() {
			add(sub)
		}
	}
	add(root)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
}

func formatTitle(name string) string {
	format, _ := model.ExportFormatNamed(name)
	return format.Title
}
