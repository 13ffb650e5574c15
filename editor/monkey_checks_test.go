package editor

import (
	"fmt"
	"reflect"

	"hebt/model"
	"hebt/serialize"
)

// checkUndo wants Undo to lead back to the project as it was opened, and Redo to return from there.
func (m *monkey) checkUndo() {
	m.note("undo and redo everything")
	m.window.Canvas().Unfocus()
	m.ws.Flush()
	m.dismiss()
	edited, steps := m.ws.Own(), 0
	for ; m.ws.UndoLabel() != ""; steps++ {
		m.ws.Undo()
	}
	// Save as forgets the steps that it would contradict.
	if m.loaded.Dir != edited.Dir {
		m.loaded = m.ws.Own()
	}
	m.wantSame("undoing everything", m.loaded, m.ws.Own())
	for range steps {
		m.ws.Redo()
	}
	m.wantSame("redoing everything", edited, m.ws.Own())
}

func (m *monkey) checkSave() {
	if !m.hasFolder() {
		return
	}
	m.note("save")
	m.files.Save()
	if m.catchUp(); len(m.ws.Unsaved()) > 0 {
		m.t.Fatalf("%s was not saved: %s", m.ws.Unsaved()[0].File, m.wordsIn(m.overlay()))
	}
	store, err := serialize.Open(m.ws.Own().Dir)
	if err != nil {
		m.t.Fatal(err)
	}
	opened := store.Saved()
	for _, d := range opened.Documents() {
		// A library that the settings list, and that is not there, is missed only on opening.
		if _, missed := d.(*model.Broken); missed && m.ws.Own().Document(d.File()) == nil {
			opened = opened.Without(d.File())
		}
	}
	m.wantSame("saving and opening", m.ws.Own(), opened)
}

func (m *monkey) wantSame(after string, want, got *model.Project) {
	for _, c := range model.Diff(want, got) {
		if found := difference(reflect.ValueOf(&c.Before).Elem(), reflect.ValueOf(&c.After).Elem()); found != "" {
			m.t.Fatalf("%s changes %s%.600s", after, c.File, found)
		}
	}
}

// difference says where two documents first differ, leaving aside caches and the places in a file that they came from.
// It does not go through the encoder, which would hide what the encoder drops.
func difference(a, b reflect.Value) string {
	differs := func() string { return fmt.Sprintf(" from %+v to %+v", a, b) }
	if a.Type() != b.Type() {
		return differs()
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !a.IsNil() && !b.IsNil() {
			return difference(a.Elem(), b.Elem())
		}
	case reflect.Struct:
		for i := range a.NumField() {
			if field := a.Type().Field(i); field.IsExported() && field.Name != "Origin" {
				if found := difference(a.Field(i), b.Field(i)); found != "" {
					return " ." + field.Name + found
				}
			}
		}
		return ""
	case reflect.Slice:
		if a.Len() != b.Len() {
			return differs()
		}
		for i := range a.Len() {
			if found := difference(a.Index(i), b.Index(i)); found != "" {
				return fmt.Sprintf("[%d]%s", i, found)
			}
		}
		return ""
	}
	if !reflect.DeepEqual(a.Interface(), b.Interface()) {
		return differs()
	}
	return ""
}
