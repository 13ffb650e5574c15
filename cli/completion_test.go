package cli

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestTheCompletionTableNamesRealCommandsAndFlags(t *testing.T) {
	args, flags := completers()
	var strike func(*cobra.Command)
	strike = func(command *cobra.Command) {
		delete(args, command.CommandPath())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			name := command.CommandPath() + " --" + flag.Name
			if value, _ := pflag.UnquoteUsage(flag); flags[name] == nil && (value == "FILE" || value == "DIR" || value == "PATH") {
				t.Errorf("%s takes a %s, and completes to nothing", name, value)
			}
			delete(flags, name)
		})
		for _, sub := range command.Commands() {
			strike(sub)
		}
	}
	strike(rootCommand(Env{}))
	if len(args) > 0 || len(flags) > 0 {
		t.Errorf("there are no such commands and flags: %v %v", args, flags)
	}
}
