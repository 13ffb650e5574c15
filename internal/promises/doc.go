// Package promises has only tests. They notice a change to what games and their makers rely on:
// the API in Go, Lua and C#, and the first version of each stored format.
package promises
