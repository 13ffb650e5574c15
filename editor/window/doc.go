// Package window opens the editor in a real window. It is the only part of the program that needs cgo.
package window
