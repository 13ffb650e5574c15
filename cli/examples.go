package cli

import (
	"fmt"
	"strings"

	"hebt/assets"
)

// exampleList has a line about each example project, to follow a sentence.
func exampleList() string {
	var list strings.Builder
	for _, name := range assets.ExampleNames() {
		fmt.Fprintf(&list, "\n  %-8s %s", name, assets.ExampleAbout(name))
	}
	return list.String()
}
