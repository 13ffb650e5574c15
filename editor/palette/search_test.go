package palette

import (
	"slices"
	"strings"
	"testing"

	"hebt/model"
	"hebt/nodelib"
)

func TestSearchPutsTheBestFirst(t *testing.T) {
	var offers []model.Offer
	for _, entry := range [][3]string{
		{"Parachute", "Parachute", "Air"}, {"Wander", "Wander", "Paths"}, {"Sympathy", "Sympathy", "Mood"},
		{"FollowPath", "FollowPath", "Movement/Ground"}, {"Path back", "Back", "Movement"}, {"Pathfind", "Pathfind", "Movement"}, {"Path", "Path", "Movement"},
		{"Shoot", "RangeAttack", "Combat"}, {"Укрытие", "Hide", "Combat"}, {"?!", "Puzzled", "Mood"},
	} {
		offers = append(offers, model.Offer{Title: entry[0], Group: entry[2], Type: &nodelib.Descriptor{Name: entry[1]}})
	}
	for query, want := range map[string][]string{
		"path":         {"Path", "Pathfind", "Path back", "FollowPath", "Sympathy", "Wander"},
		"fp":           {"FollowPath"},
		"follow path":  {"FollowPath"},
		"range_attack": {"Shoot"},
		"combat sh":    {"Shoot"},
		"ground":       {"FollowPath"},
		"prcht":        {"Parachute"},
		"УКР":          {"Укрытие"},
		"?!":           {"?!"},
		"zebra":        nil,
	} {
		var got []string
		for _, o := range search(offers, query) {
			got = append(got, o.Title)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func TestGroupsArePaths(t *testing.T) {
	s := stock{offers: []model.Offer{
		{Title: "Shoot", Group: "Combat/Ranged"}, {Title: "Walk", Group: "Movement"}, {Title: "Taunt", Group: "Combat"},
		{Title: "Stab", Group: " Combat // Melee"}, {Title: "Aim", Group: "Combat/Ranged"},
	}}
	var got []string
	for _, l := range s.lines("", map[string]bool{"Combat/Melee": true}) {
		got = append(got, strings.Repeat(">", l.depth)+l.text)
	}
	if want := "Combat >Taunt >Ranged >>Shoot >>Aim >Melee Movement >Walk"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
