package cli

import (
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"hebt/model"
	"hebt/serialize"
)

// completer offers words for what has been typed of one, after the arguments args.
type completer = cobra.CompletionFunc

func byPosition(completers []completer) completer {
	return func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(completers) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return completers[len(args)](c, args, typed)
	}
}

func anyFile(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}

func folders(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

// filesEnding offers folders too.
func filesEnding(endings ...string) completer {
	return cobra.FixedCompletions(endings, cobra.ShellCompDirectiveFilterFileExt)
}

// oneOf offers words, each with a description unless about is nil.
func oneOf[Word ~string](words []Word, about func(Word) string) completer {
	return func(_ *cobra.Command, _ []string, typed string) (offered []string, _ cobra.ShellCompDirective) {
		for _, word := range words {
			// Tabs and line breaks divide the answer that the shell reads.
			if offer := string(word); strings.HasPrefix(offer, typed) && !strings.ContainsFunc(offer, unicode.IsControl) {
				if about != nil {
					offer = cobra.CompletionWithDesc(offer, about(word))
				}
				offered = append(offered, offer)
			}
		}
		return offered, cobra.ShellCompDirectiveNoFileComp
	}
}

// commandNames offers the commands beneath the one that args name.
func commandNames(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	if parent, rest, err := c.Root().Find(args); err == nil && len(rest) == 0 {
		for _, sub := range parent.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, sub.Name())
			}
		}
	}
	return oneOf(names, nil)(c, args, typed)
}

// pairOf offers two words that are joined by a separator.
func pairOf(separator string, each completer) completer {
	return func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		first, second, hasFirst := strings.Cut(typed, separator)
		if !hasFirst {
			words, directive := each(c, args, first)
			for i := range words {
				words[i] += separator
			}
			return words, directive | cobra.ShellCompDirectiveNoSpace
		}
		words, directive := each(c, args, second)
		for i := range words {
			words[i] = first + separator + words[i]
		}
		return words, directive
	}
}

// hintTreeOr offers what files does, or the names of hint trees if what is typed begins no file here.
func hintTreeOr(files completer) completer {
	return func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		here, _ := os.ReadDir(".") // A folder that cannot be read has no files to offer.
		beginsFile := slices.ContainsFunc(here, func(e os.DirEntry) bool { return strings.HasPrefix(e.Name(), typed) })
		if names, directive := namesInProject(currentFolder, hintTreeNames)(c, args, typed); !beginsFile && len(names) > 0 {
			return names, directive
		}
		return files(c, args, typed)
	}
}

// namesInProject offers names from the project at a path, and nothing if that cannot be read.
func namesInProject(path func(*cobra.Command, []string) string, names func(*target) []string) completer {
	return func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		at := path(c, args)
		// Tab must not set off a search of a whole home folder.
		if info, err := os.Stat(at); err != nil || info.IsDir() && !serialize.IsProject(at) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		t, err := openTarget(at)
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return oneOf(slices.Compact(slices.Sorted(slices.Values(names(t)))), nil)(c, args, typed)
	}
}

func firstArgument(_ *cobra.Command, args []string) string { return pathArgument(args) }
func currentFolder(*cobra.Command, []string) string        { return "." }
func outFolder(c *cobra.Command, _ []string) string        { return c.Flag("out").Value.String() }

func entityNames(t *target) []string { return t.project.EntityNames() }
func treeNames(t *target) []string   { return t.project.TreeNames() }

func hintTreeNames(t *target) (names []string) {
	for _, tree := range t.project.Trees() {
		if tree.IsHint() {
			names = append(names, tree.Name)
		}
	}
	return names
}

func hintNames(t *target) (names []string) {
	for _, tree := range t.project.Trees() {
		names = append(names, t.project.Exposed(tree)...)
	}
	return names
}

func presetNames(t *target) (names []string) {
	for _, preset := range t.project.Settings().Presets {
		names = append(names, preset.Name)
	}
	return names
}

func agentNames(t *target) (names []string) {
	if scenario, ok := t.document.(*model.Scenario); ok {
		for _, agent := range scenario.Agents {
			names = append(names, agent.Name)
		}
	}
	return names
}
