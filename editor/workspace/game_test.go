package workspace

import (
	"testing"

	"hebt/model"
)

func TestAGamesDocumentsNeverBecomeTheDesigners(t *testing.T) {
	tree := func(name, doc string) *model.Tree {
		return &model.Tree{Path: name + ".tree.yaml", Name: name, Doc: doc}
	}
	w, theirs := New(), tree("a", "theirs")
	w.Load(model.NewProject("/p", tree("a", "saved"), tree("b", "saved")))
	put := func(d *model.Tree) bool {
		return w.Edit("Change", func(p *model.Project) *model.Project { return p.With(d) })
	}
	put(tree("a", "mine"))
	w.ShowGame(GameView{Documents: []model.Document{theirs, tree("c", "theirs")}})
	if put(tree("a", "lost")) || put(tree("c", "lost")) || !put(tree("b", "mine")) {
		t.Fatal("only b may be edited")
	}
	if w.Project().Tree("a") != theirs || w.Own().Tree("a").Doc != "mine" || w.Own().Tree("c") != nil || len(w.Unsaved()) != 2 {
		t.Errorf("showing %+v, with %+v unsaved", w.Project().Tree("a"), w.Unsaved())
	}
	w.Undo()
	if w.Undo(); w.Project().Tree("a").Doc != "saved" || !w.IsGames("c.tree.yaml") {
		t.Errorf("an undone tree is hidden behind %+v", w.Project().Tree("a"))
	}
	w.Open("c.tree.yaml")
	if w.ShowGame(GameView{}); w.Project() != w.Own() || w.View().File != "" {
		t.Errorf("without the game, %q is showing", w.View().File)
	}
}
