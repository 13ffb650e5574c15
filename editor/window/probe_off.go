//go:build cgo && !probe

package window

import "hebt/editor"

func watch(*editor.Editor) {}
