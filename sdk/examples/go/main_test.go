package main

import (
	"encoding/json"
	"reflect"
	"testing"

	"hebt/compile"
	"hebt/engine"
	"hebt/serialize"
)

func Example() {
	story()
	// Output:
	// step 1 to the gate
	// step 2 to the gate
	// step 3 to the gate
	// step 1 to the tower
	// -- saved, and restored in a new world
	// step 2 to the tower
	// -- an intruder
	// Who goes there?
	// gives up on the tower
	// -- the same intruder, seen by a coward
	// step 1 to the cellar
}

func TestBundleIsThatOfTheTrees(t *testing.T) {
	store, err := serialize.Open("trees")
	if err != nil {
		t.Fatal(err)
	}
	want, err := compile.Project(store.Saved())
	if err != nil {
		t.Fatal(err)
	}
	var got engine.Bundle
	if err := json.Unmarshal(bundle, &got); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(&got, want) {
		t.Error("sentry.json is out of date; run: hebt export trees --format json -o sentry.json")
	}
}
