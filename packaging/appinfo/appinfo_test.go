package appinfo_test

import (
	"strings"
	"testing"

	"hebt/packaging/appinfo"
)

const sample = `[Details]
Icon = "a.png"
Name = "A"
ID = "org.a"
Version = "1.2.3"
[LinuxAndBSD]
Categories = ["Game"]
`

func TestBothTablesAreRead(t *testing.T) {
	if info, err := appinfo.Parse(sample); err != nil || info.Version != "1.2.3" || len(info.Categories) != 1 {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range [][3]string{{"1.2.3", "1.2-beta", "write it like 1.2.3"}, {`ID = "org.a"`, "", "lacks Name, ID or Icon"}, {`"A"`, `"A`, "line 3"}} {
		_, err := appinfo.Parse(strings.Replace(sample, c[0], c[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), "FyneApp.toml: ") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v", c[1], err)
		}
	}
}
