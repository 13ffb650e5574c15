package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"hebt/nodelib"
)

// usageError says that the call is wrong, which is exit status 2. Any other error of a command is status 1.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// arguments checks a command's arguments against their names, of which those in brackets may be left out.
func arguments(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > len(names):
			return usageErrorf("%q is one argument too many", args[len(names)])
		case len(args) < len(names) && !strings.HasPrefix(names[len(args)], "["):
			return usageErrorf("%s is missing", names[len(args)])
		}
		return nil
	}
}

// pathArgument returns a command's [PATH], which is the current folder if it was left out.
func pathArgument(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
}

func explainFlagError(command *cobra.Command, err error) error {
	// In "hebt chek --json" the fault is the command, not the flag.
	if words := command.Flags().Args(); !command.HasParent() && len(words) > 0 {
		if _, missing := os.Stat(words[0]); missing != nil {
			return usageErrorf("unknown command %q%s", words[0], suggestCommand(command, words[0]))
		}
	}
	typed, unknown := strings.CutPrefix(err.Error(), "unknown flag: ")
	if !unknown {
		return usageError{err}
	}
	var known []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
	return usageErrorf("unknown flag %s%s", typed, nodelib.DidYouMean(typed, known))
}
