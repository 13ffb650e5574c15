package yamlfile_test

import (
	"strings"
	"testing"

	"hebt/serialize/yamlfile"
)

func TestAPlainlyTooLargeFileIsRefusedUnparsed(t *testing.T) {
	// Neither list is closed, so parsing would give a syntax error.
	for _, content := range []string{strings.Repeat("{type: a},", 1_000_001), strings.Repeat("1,", 12_000_001)} {
		_, problems := yamlfile.ReadTree("t.tree.yaml", []byte("hebt: 1\nloose: ["+content))
		if len(problems) != 1 || problems[0].Code != "limit-size" {
			t.Errorf("%.20s gives %v", content, problems)
		}
	}
}
