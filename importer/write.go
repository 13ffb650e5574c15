package importer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"hebt/serialize/safefile"
)

const newFolderMode = 0o777 // less the umask

var (
	errNotAsked = errors.New("it holds something else, and an import replaces nothing unasked: import into another folder, or allow replacing")
	errAppeared = errors.New("it has appeared since the import was read: import again")
)

// Write writes the documents, all or none. Unless told to replace, it refuses a plan that would.
// A link is replaced itself, and never written through.
func (p *Plan) Write(ctx context.Context, replace bool) error {
	if len(p.files) == 0 {
		return nil
	}
	for _, f := range p.files {
		if err := p.obstacle(f, replace); err != nil {
			return &safefile.Error{Verb: "write", Path: p.pathOf(f), Err: err}
		}
	}
	made := missingFolders(p.Dir)
	err := os.MkdirAll(p.Dir, newFolderMode)
	if err == nil {
		err = p.writeInFolder(ctx)
	}
	if err == nil {
		return nil
	}
	for _, folder := range made {
		_ = os.Remove(folder) // The first error is the one to report.
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return &safefile.Error{Verb: "import into", Path: p.Dir, Err: err}
}

func (p *Plan) pathOf(f file) string { return filepath.Join(p.Dir, filepath.FromSlash(f.name)) }

func (p *Plan) obstacle(f file, replace bool) error {
	switch info, err := os.Lstat(p.pathOf(f)); {
	case f.replaces && !replace:
		return errNotAsked
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !f.replaces:
		return errAppeared
	case info.IsDir():
		return safefile.ErrIsFolder
	case info.Mode().Perm()&0o222 == 0:
		return safefile.ErrReadOnly
	}
	return nil
}

// missingFolders lists the folders that making one would make, the innermost first.
func missingFolders(dir string) (missing []string) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	return missing
}

type move struct{ from, to string }

// writeInFolder writes every file in a hidden folder, and only then moves them to their places.
func (p *Plan) writeInFolder(ctx context.Context) error {
	staging, err := os.MkdirTemp(p.Dir, ".hebt-import-")
	if err != nil {
		return err
	}
	moves, err := p.stage(ctx, staging)
	restored := true
	if err == nil {
		restored, err = moveAll(moves)
	}
	if restored { // Else the folder has the only copy of a file that was to be replaced.
		_ = os.RemoveAll(staging) // It is hidden, and does no harm if it stays.
	}
	return err
}

func (p *Plan) stage(ctx context.Context, staging string) (moves []move, err error) {
	// Each file waits for the disk, which serves many such waits at once.
	const atOnce = 32
	failures := make([]error, len(p.files))
	var writers sync.WaitGroup
	for first := range min(atOnce, len(p.files)) {
		writers.Go(func() {
			for i := first; i < len(p.files) && ctx.Err() == nil; i += atOnce {
				failures[i] = safefile.Write(filepath.Join(staging, strconv.Itoa(i)), p.files[i].content)
			}
		})
	}
	writers.Wait()
	if err := cmp.Or(ctx.Err(), cmp.Or(failures...)); err != nil {
		return nil, err
	}
	for i, f := range p.files {
		staged, place := filepath.Join(staging, strconv.Itoa(i)), p.pathOf(f)
		if old, err := os.Lstat(place); err == nil && f.replaces {
			if old.Mode().IsRegular() {
				_ = os.Chmod(staged, old.Mode().Perm()) // Some file systems have no permissions to keep.
			}
			moves = append(moves, move{place, staged + ".old"})
		}
		moves = append(moves, move{staged, place})
	}
	return moves, nil
}

// moveAll takes back the moves before one that fails, and reports whether it could.
func moveAll(moves []move) (restored bool, err error) {
	for i, m := range moves {
		if err := os.Rename(m.from, m.to); err != nil {
			restored = true
			for _, done := range slices.Backward(moves[:i]) {
				restored = os.Rename(done.to, done.from) == nil && restored
			}
			return restored, err
		}
	}
	return true, nil
}
