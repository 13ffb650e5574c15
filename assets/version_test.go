package assets

import (
	"os"
	"strings"
	"testing"
)

func TestPackagesCarryTheSameVersion(t *testing.T) {
	metadata, err := os.ReadFile("../FyneApp.toml")
	if err != nil || !strings.Contains(string(metadata), `Version = "`+Version+`"`) {
		t.Errorf("FyneApp.toml does not say version %s (%v)", Version, err)
	}
}
