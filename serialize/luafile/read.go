package luafile

import (
	"context"

	"hebt/model"
	"hebt/serialize/exchange"
)

// Recognises reports whether data is a script that builds a behaviour.
func Recognises(data []byte) bool { return false }

// Read imports a script.
func Read(ctx context.Context, source exchange.Source) (*exchange.Imported, []model.Problem) {
	return nil, []model.Problem{{File: source.Path, Severity: model.Error, Code: "lua-invalid", Message: "not written yet"}}
}

// CouldBeOver lists the known trees that a script's hint tree could be over.
func CouldBeOver(source exchange.Source) []string { return nil }
