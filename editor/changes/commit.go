package changes

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hebt/model"
	"hebt/serialize"
)

// commit is a project as git last committed it.
type commit struct {
	hash, subject string
	project       *model.Project
	// unversioned are the files whose content the commit cannot hold: links, and those outside the repository.
	unversioned []string
}

// readCommit reads the committed version of a project. It goes through a folder of its own, so that the
// files are found and read exactly as those of any project are.
func readCommit(ctx context.Context, now *model.Project, hash string) (*commit, error) {
	out, err := git(ctx, now.Dir, "", "rev-parse", "--show-prefix")
	if err != nil {
		return nil, err
	}
	c, prefix := &commit{hash: hash}, strings.TrimSuffix(string(out), "\n")
	paths, fileAt := []string{"."}, map[string]string{}
	for _, d := range now.Documents() {
		file := d.File()
		fileAt[path.Join(prefix, file)] = file
		if filepath.IsAbs(file) || !filepath.IsLocal(path.Join(prefix, file)) {
			c.unversioned = append(c.unversioned, file)
		} else if !filepath.IsLocal(file) {
			paths = append(paths, file)
		}
	}
	blobs, err := listBlobs(ctx, now.Dir, hash, paths)
	if err != nil {
		return nil, err
	}
	blobs = slices.DeleteFunc(blobs, func(b blob) bool {
		file, known := fileAt[b.path]
		if known && b.isLink {
			c.unversioned = append(c.unversioned, file)
		}
		return b.isLink || !filepath.IsLocal(b.path) || !known && !mayBeDocument(b.path)
	})
	if !slices.ContainsFunc(blobs, func(b blob) bool { return strings.HasPrefix(b.path, prefix) }) {
		return nil, errNotCommitted
	}
	hashes := []string{hash}
	for _, b := range blobs {
		hashes = append(hashes, b.hash)
	}
	contents, err := readObjects(ctx, now.Dir, hashes)
	if err != nil {
		return nil, err
	}
	_, message, _ := strings.Cut(string(contents[0]), "\n\n")
	c.subject, _, _ = strings.Cut(message, "\n")
	if c.project, err = openCopy(prefix, blobs, contents[1:]); err != nil {
		return nil, fmt.Errorf("the last commit cannot be unpacked in the folder for temporary files: %w", err)
	}
	return c, nil
}

// mayBeDocument spares the reading of a game's other files: a document is named like guard.tree.yaml.
func mayBeDocument(file string) bool {
	name := strings.ToLower(path.Base(file))
	format := path.Ext(name)
	return slices.Contains(model.SettingsSpellings(), name) ||
		slices.Contains([]string{".yaml", ".yml", ".xml"}, format) && path.Ext(strings.TrimSuffix(name, format)) != ""
}

func openCopy(prefix string, blobs []blob, contents [][]byte) (*model.Project, error) {
	top, err := os.MkdirTemp("", ".hebt-commit-") // Being hidden, it is no part of a project around it.
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(top) }()
	for i, b := range blobs {
		file := filepath.Join(top, filepath.FromSlash(b.path))
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return nil, err
		}
		if err := os.WriteFile(file, contents[i], 0o600); err != nil {
			return nil, err
		}
	}
	store, err := serialize.Open(filepath.Join(top, filepath.FromSlash(prefix)))
	if err != nil {
		return nil, err
	}
	return store.Saved(), nil
}

// beside returns the committed project, with the files that git knows nothing of as they are now.
func (c *commit) beside(now *model.Project) *model.Project {
	p := c.project
	for _, file := range c.unversioned {
		if d := now.Document(file); d != nil {
			p = p.With(d)
		}
	}
	return p
}
