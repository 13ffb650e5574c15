// Package manual tests the README and the pages of docs: their links, commands, files and code.
//
// The commands of a page run in order, in a folder that has the guard example as my-ai and the files of
// testdata/inputs. A block that cannot run there follows the line "<!-- not run: REASON -->", and only its
// commands and flags are checked. Each block of Go, Lua or C# is set into a program of testdata, which has
// what the sample leaves out.
package manual
