package changes

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// The reasons why there is nothing to compare with, as the designer reads them.
var (
	errNoGit        = errors.New("the git program was not found. Install git, then start the editor again")
	errNoRepository = errors.New("this project is not in a git repository. Run “git init” in its folder, and commit it")
	errNoCommit     = errors.New("nothing has been committed yet. Changes show here after the first commit")
	errNotCommitted = errors.New("this project is not in the last commit. Add its files to git and commit them")
)

// git runs the git program in a folder. Nothing that is asked of it writes, or reaches a server.
func git(ctx context.Context, dir, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", append([]string{"--literal-pathspecs", "-C", dir}, args...)...)
	cmd.Env = append(os.Environ(), "LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_NO_LAZY_FETCH=1")
	cmd.Stdin, cmd.WaitDelay = strings.NewReader(input), time.Second
	hideConsole(cmd)
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errNoGit
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		if bytes.Contains(exit.Stderr, []byte("not a git repository")) {
			return nil, errNoRepository
		}
		return nil, fmt.Errorf("git cannot read the last commit: %s", strings.Join(strings.Fields(string(exit.Stderr)), " "))
	}
	return out, err
}

// lastCommit returns the hash of the commit that a folder's repository is at.
func lastCommit(ctx context.Context, dir string) (string, error) {
	out, err := git(ctx, dir, "", "rev-parse", "--quiet", "--verify", "HEAD^{commit}")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return "", errNoCommit
	}
	return strings.TrimSpace(string(out)), err
}

// blob is a file of a commit, with its path from the top of the repository.
type blob struct {
	path, hash string
	isLink     bool
}

// listBlobs returns a commit's files at or under paths, which start at dir.
func listBlobs(ctx context.Context, dir, hash string, paths []string) ([]blob, error) {
	out, err := git(ctx, dir, "", append([]string{"ls-tree", "-r", "-z", "--full-name", hash, "--"}, paths...)...)
	var blobs []blob
	for entry := range strings.SplitSeq(string(out), "\x00") {
		about, path, _ := strings.Cut(entry, "\t")
		if f := strings.Fields(about); len(f) == 3 && f[1] == "blob" {
			blobs = append(blobs, blob{path, f[2], f[0] == "120000"})
		}
	}
	return blobs, err
}

// readObjects returns the content of each object, all from one run of git.
func readObjects(ctx context.Context, dir string, hashes []string) ([][]byte, error) {
	out, err := git(ctx, dir, strings.Join(hashes, "\n")+"\n", "cat-file", "--batch")
	if err != nil {
		return nil, err
	}
	contents := make([][]byte, len(hashes))
	for i := range hashes {
		header, rest, _ := bytes.Cut(out, []byte("\n"))
		var hash, kind string
		var size int
		if _, err := fmt.Sscan(string(header), &hash, &kind, &size); err != nil || size < 0 || size >= len(rest) {
			return nil, fmt.Errorf("git lacks a part of the last commit (%s). Run “git fsck” to see what is wrong", header)
		}
		contents[i], out = rest[:size], rest[size+1:]
	}
	return contents, nil
}
