package editor

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hebt/cli"
	"hebt/editor/paneltest"
	"hebt/model"
)

const patrolFile = "patrol.tree.yaml"

const patrolTree = `hebt: 1
tree: patrol
root:
  type: selector
  children:
    - branch: REST
      type: sequence
      label: Rest
      children:
        - {type: wait, label: Sit, with: {seconds: 1}}
        - {type: succeed, label: Yawn}
        - {type: fail, label: Stretch}
    - branch: WALK
      type: sequence
      label: Walk
      children:
        - {type: wait, label: Stroll, with: {seconds: 2}}
        - {type: succeed, label: Look}
`

// studio is a user whose project is a folder deep in a git repository.
type studio struct {
	*user
	top, dir string
}

func newStudio(t *testing.T) *studio {
	s := &studio{user: newUser(t), top: t.TempDir()}
	s.dir = filepath.Join(s.top, "game", "ai trees")
	for name, value := range map[string]string{"GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": filepath.Dir(s.top),
		"GIT_AUTHOR_NAME": "test", "GIT_AUTHOR_EMAIL": "test@example.invalid", "GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.invalid"} {
		t.Setenv(name, value)
	}
	s.put("hebt.yaml", "hebt: 1\nlibraries: [../shared.nodes.yaml]\n")
	s.put("../shared.nodes.yaml", "hebt: 1\nlibrary: shared\nactions:\n  - {name: Jump}\n")
	s.put(patrolFile, patrolTree)
	s.put("lazy.tree.yaml", "hebt: 1\ntree: lazy\nover: patrol\nroot: {type: hold_hint, with: {name: REST, state: positive}}\n")
	return s
}

func (s *studio) put(file, text string) {
	s.t.Helper()
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		s.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(s.dir, file), []byte(text), 0o644); err != nil {
		s.t.Fatal(err)
	}
}

func (s *studio) tryGit(args ...string) ([]byte, error) {
	return exec.Command("git", append([]string{"-C", s.top}, args...)...).CombinedOutput()
}

func (s *studio) git(args ...string) {
	s.t.Helper()
	if out, err := s.tryGit(args...); err != nil {
		s.t.Fatalf("git %q: %v\n%s", args, err, out)
	}
}

func (s *studio) commit(subject string) {
	s.t.Helper()
	s.git("add", "-A")
	s.git("commit", "-m", subject)
}

// awaitWords plays the UI thread until the window says something.
func (s *studio) awaitWords(words string) {
	s.t.Helper()
	for deadline := time.After(time.Minute); !strings.Contains(paneltest.Words(s.window.Content()), words); {
		select {
		case call := <-s.posted:
			call()
		case <-deadline:
			s.t.Fatalf("%q never shows in:\n%s", words, paneltest.Words(s.window.Content()))
		}
	}
}

func (s *studio) labelled(label string) *model.Node {
	s.t.Helper()
	for n := range s.ws.Own().Tree("patrol").All() {
		if n.Label == label {
			return n
		}
	}
	s.t.Fatalf("no node is labelled %q", label)
	return nil
}

// wantMarks takes all the marks of the tree, such as "Sit: changed".
func (s *studio) wantMarks(want ...string) {
	s.t.Helper()
	var got []string
	tree := s.ws.Own().Tree("patrol")
	for n := range tree.All() {
		for _, a := range s.ws.Annotations(tree.Path, n.ID) {
			got = append(got, n.Label+": "+a.Remark)
		}
	}
	if !slices.Equal(got, want) {
		s.t.Fatalf("the marks are %q, want %q", got, want)
	}
}

const showChanges = "Changes since the last commit"

func TestChangesAreMarkedListedAndFollowEditsAndCommits(t *testing.T) {
	s := newStudio(t)
	s.git("init")
	s.commit("First patrol")
	s.put(patrolFile, strings.NewReplacer("seconds: 1", "seconds: 5", "        - {type: succeed, label: Yawn}\n", "",
		"        - {type: fail, label: Stretch}\n", "", "label: Look}\n", "label: Look}\n        - {type: fail, label: Stretch}\n        - {type: Jump, label: Hop}\n").Replace(patrolTree))
	s.git("mv", "game/ai trees/"+patrolFile, "game/ai trees/renamed.tree.yaml")
	s.start(filepath.Join(s.dir, "lazy.tree.yaml"))
	s.pick(showChanges)
	s.awaitWords("since the last commit, “First patrol”")
	s.wantMarks("Rest: child removed", "Sit: changed", "Stretch: moved", "Hop: added")
	for i := 0; s.ws.Selected().Node == nil; i++ {
		s.tap(fmt.Sprint("change:", i))
	}
	if v := s.ws.View(); v.File != "renamed.tree.yaml" || len(s.ws.Annotations(v.File, v.Selection[0])) == 0 {
		t.Errorf("a click on a change shows %+v", v)
	}

	s.commit("Second patrol")
	s.awaitWords("Nothing has changed since the last commit, “Second patrol”")
	s.wantMarks()

	s.ws.EditNode("Unname", "renamed.tree.yaml", s.labelled("Rest").ID, func(n *model.Node) { n.Branch = "" })
	s.awaitWords("Breaks the hint tree lazy")
	s.wantMarks("Rest: changed")
	s.tap("changes:toggle")
	if s.wantMarks(); s.item(showChanges).Checked {
		t.Error("the menu says that changes are still shown")
	}
}

func TestChangesSayWhyThereIsNothingToCompareWith(t *testing.T) {
	s := newStudio(t)
	s.start(s.dir)
	after := func(words string) {
		t.Helper()
		s.pick(showChanges)
		s.awaitWords(words)
		s.pick(showChanges)
	}
	after("This project is not in a git repository")
	s.git("init")
	after("Nothing has been committed yet")
	s.git("commit", "--allow-empty", "-m", "Empty")
	after("This project is not in the last commit")
	s.git("add", "game/ai trees/hebt.yaml", "game/shared.nodes.yaml", "game/ai trees/lazy.tree.yaml")
	s.git("commit", "-m", "All but the patrol")
	s.pick(showChanges)
	s.awaitWords("“All but the patrol”")
	s.wantMarks(": new tree")
	s.pick(showChanges)
	t.Setenv("PATH", t.TempDir())
	after("The git program was not found")
}

// TestAsMergeDriver is `hebt merge` for the git that another test runs.
func TestAsMergeDriver(t *testing.T) {
	if flag.NArg() == 0 {
		return
	}
	if status := cli.Run(flag.Args(), cli.Env{Stdout: os.Stdout, Stderr: os.Stderr}); status != 0 {
		t.Fatalf("exit status %d", status)
	}
}

func TestATreeThatGitMergesComesUpWithItsConflictsAndClicksSettleThem(t *testing.T) {
	s := newStudio(t)
	s.put(".gitattributes", "*.tree.yaml merge=hebt\n")
	s.git("init", "-b", "main")
	s.git("config", "merge.hebt.driver", fmt.Sprintf("'%s' -test.run=TestAsMergeDriver merge %%O %%A %%B", filepath.ToSlash(os.Args[0])))
	s.commit("Base")
	s.git("checkout", "-b", "theirs")
	s.put(patrolFile, strings.NewReplacer("seconds: 1", "seconds: 7", "seconds: 2", "seconds: 8").Replace(patrolTree))
	s.commit("Theirs")
	s.git("checkout", "main")
	s.put(patrolFile, strings.NewReplacer("seconds: 1", "seconds: 3", "seconds: 2", "seconds: 4").Replace(patrolTree))
	s.commit("Mine")
	s.start(filepath.Join(s.dir, patrolFile))
	if out, err := s.tryGit("merge", "theirs"); err == nil {
		t.Fatalf("git found no conflict:\n%s", out)
	}
	s.files.Rescan() // as when the window comes to the front
	s.awaitWords("2 conflicts left")
	s.wantMarks("Sit: conflict", "Stroll: conflict")
	seconds := func() string { return s.labelled("Sit").With[0].Value.Text + s.labelled("Stroll").With[0].Value.Text }
	want := func(values, selected, left string) {
		t.Helper()
		if n := s.ws.Selected().Node; seconds() != values || n == nil || n.Label != selected {
			t.Fatalf("the values are %s with %+v selected, want %s and %s", seconds(), n, values, selected)
		}
		s.reads(left)
	}
	want("34", "Sit", "2 conflicts left")
	s.reads("Theirs: " + s.ws.Tree().Conflicts[0].Theirs.Words)
	s.tap("conflict:theirs")
	want("74", "Stroll", "1 conflict left")
	s.pick("Undo Keep theirs")
	want("34", "Sit", "2 conflicts left")
	s.tap("conflict:next")
	s.tap("conflict:mine")
	want("34", "Sit", "1 conflict left")

	s.canvas.ShowMenu(fyne.Position{})
	var item fyne.Tappable
	for _, o := range s.front() {
		if tappable, ok := o.(fyne.Tappable); ok && strings.HasPrefix(paneltest.Words(o), "Keep theirs: ") {
			item = tappable
		}
	}
	if item == nil {
		t.Fatal("the node's menu does not offer their side")
	}
	test.Tap(item)
	if _, shown := s.Screen().Targets["conflict:mine"]; shown || seconds() != "74" || model.HasErrors(s.ws.Problems()) {
		t.Errorf("settled, the values are %s, the banner shows: %v, and the problems are %v", seconds(), shown, s.ws.Problems())
	}
	s.wantMarks()
	s.pick("Save")
	if text, _ := os.ReadFile(filepath.Join(s.dir, patrolFile)); strings.Contains(string(text), "conflict") || !strings.Contains(string(text), "seconds: 7") {
		t.Errorf("the saved file is:\n%s", text)
	}
}
