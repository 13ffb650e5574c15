package cli_test

import (
	"io"
	"strings"
	"testing"

	"hebt/cli"
)

func TestAnInternalErrorSaysWhereItWas(t *testing.T) {
	var said strings.Builder
	status := cli.Run(nil, cli.Env{Stdout: io.Discard, Stderr: &said, Version: "1.2.3", OpenEditor: func(string) error { panic("lost") }})
	for _, want := range []string{"internal error: lost", "1.2.3", "root_test.go:"} {
		if status != 1 || !strings.Contains(said.String(), want) {
			t.Errorf("the status is %d, and %q is wanted in:\n%s", status, want, &said)
		}
	}
}
