// Package locale keeps Fyne from printing an error at the start of every command under C.UTF-8, the usual
// locale of build servers, which it cannot parse.
//
// Fyne reads the locale while it is initialised. Go initialises this package before that, since it takes
// packages in order of path as soon as their imports are ready, and Fyne's has to wait for text/template.
package locale

import (
	"cmp"
	"os"
)

func init() {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if len(name) > 2 && name[:2] == "C." && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en")
	}
}
