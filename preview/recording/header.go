package recording

import (
	"encoding/json"
	"errors"

	"hebt/engine"
)

// header is the second line of a recording.
type header struct {
	Title  string            `json:"title,omitempty"`
	Tables []*engine.Table   `json:"tables"`
	Files  map[string]string `json:"files,omitempty"`
	Gaps   []Gap             `json:"gaps,omitempty"`
}

// parseHeader stops at the first empty table or node, since a file full of those would swell in memory.
func parseHeader(line []byte) (*header, error) {
	var strict struct {
		header
		Tables []strictTable `json:"tables"`
		Gaps   []strictGap   `json:"gaps"`
	}
	if err := json.Unmarshal(line, &strict); err != nil {
		return nil, err
	}
	h := &strict.header
	for _, t := range strict.Tables {
		h.Tables = append(h.Tables, t.table)
	}
	for _, g := range strict.Gaps {
		h.Gaps = append(h.Gaps, Gap(g))
	}
	return h, checkTables(h.Tables)
}

type strictGap Gap

func (g *strictGap) UnmarshalJSON(data []byte) error {
	*g = strictGap{Agent: -1, From: -1, To: -1}
	err := json.Unmarshal(data, (*Gap)(g))
	if err == nil && (g.Agent < 0 || g.From < 0 || g.To < g.From || g.To > MaxTick) {
		return errors.New("a gap lacks its agent or its ticks")
	}
	return err
}

type strictTable struct{ table *engine.Table }

func (t *strictTable) UnmarshalJSON(data []byte) error {
	var strict struct {
		engine.Table
		Nodes []strictNode `json:"nodes"`
	}
	if err := json.Unmarshal(data, &strict); err != nil {
		return err
	}
	if strict.Tree == "" || len(strict.Nodes) == 0 {
		return errors.New("a table is empty")
	}
	table := strict.Table
	for _, n := range strict.Nodes {
		table.Nodes = append(table.Nodes, engine.NodeInfo(n))
	}
	t.table = &table
	return nil
}

type strictNode engine.NodeInfo

func (n *strictNode) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*engine.NodeInfo)(n))
	if err == nil && (n.Type == "" || n.Tree == "" || n.Role == "") {
		return errors.New("a node lacks its type, tree or role")
	}
	return err
}
