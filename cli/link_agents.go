package cli

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"hebt/link/wire"
	"hebt/preview"
	"hebt/preview/live"
)

func (l *linkCall) agentsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "agents",
		Short:   "List the game's agents, with their stacks",
		Example: "  hebt link agents\n  hebt link agents --address 192.168.1.20 --json",
		Args:    arguments(),
		RunE: func(c *cobra.Command, _ []string) error {
			return l.with(c.Context(), func(s *live.Session, _ []int) error {
				agents := s.Game().Agents
				if asJSON {
					return json.NewEncoder(l.Stdout).Encode(append([]wire.Agent{}, agents...))
				} else if len(agents) == 0 {
					l.say("The game has no agents.")
				}
				table := tabwriter.NewWriter(l.Stdout, 0, 0, 2, ' ', 0)
				for _, a := range agents {
					last := printable(preview.StackWords(a.Stack))
					if a.Error != "" {
						last += "\t" + printable(a.Error)
					}
					if _, err := fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", a.ID, printable(a.Name), a.Status, last); err != nil {
						return err
					}
				}
				return table.Flush()
			})
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON list")
	return command
}
