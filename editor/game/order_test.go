package game

import (
	"slices"
	"testing"

	"hebt/link/wire"
)

func TestAnAgentThatComesBackHasItsOldRow(t *testing.T) {
	var o agentOrder
	o.follow([]wire.Agent{{ID: 0, Name: "north"}, {ID: 1, Name: "south"}, {ID: 2, Name: "gate"}})
	o.follow([]wire.Agent{{ID: 0, Name: "north"}, {ID: 2, Name: "gate"}})
	o.follow([]wire.Agent{{ID: 0, Name: "north"}, {ID: 2, Name: "gate"}, {ID: 3, Name: "north"}, {ID: 4, Name: "south"}})
	var ids []int
	for _, a := range o.agents {
		ids = append(ids, a.ID)
	}
	if !slices.Equal(ids, []int{0, 4, 2, 3}) {
		t.Errorf("the rows are %v", ids)
	}
}
