package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"hebt/nodelib"
)

// completionCommand stands in for cobra's own, which answers an unknown shell with help and status 0.
func completionCommand(env Env) *cobra.Command {
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells(), "|"),
		Short: "Print the script that makes Tab complete hebt's commands in a shell",
		Long: `Prints a script that completes commands, flags, formats, examples, files of the right kind, and the names
of a project's trees, entities, presets and hints. Put the line for your shell in its start-up file.
Bash needs the bash-completion package, and zsh needs compinit to have run.`,
		Example: `  source <(hebt completion bash)
  source <(hebt completion zsh)
  hebt completion fish | source
  hebt completion powershell | Out-String | Invoke-Expression`,
		Args: arguments("SHELL"),
		RunE: func(c *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return c.Root().GenBashCompletionV2(env.Stdout, true)
			case "zsh":
				return c.Root().GenZshCompletion(env.Stdout)
			case "fish":
				return c.Root().GenFishCompletion(env.Stdout, true)
			case "powershell":
				return c.Root().GenPowerShellCompletionWithDesc(env.Stdout)
			}
			return usageErrorf("there is no completion for %q%s: choose from %s", args[0], nodelib.DidYouMean(args[0], shells()), strings.Join(shells(), ", "))
		},
	}
}

func shells() []string { return []string{"bash", "zsh", "fish", "powershell"} }
