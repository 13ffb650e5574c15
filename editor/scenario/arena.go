package scenario

import (
	"slices"

	"hebt/editor/form"
	"hebt/model"
	"hebt/preview/arena"
)

const standInWorld = "stand-ins"

// world makes the choice of a world and, for the arena, its settings.
func (f sheets) world() []form.Property {
	s := f.scenario
	world := choice(f.field("world", "World", s.World, standInWorld, func(s *model.Scenario, name string) {
		if s.World = name; name == standInWorld {
			s.World = ""
		}
	}), []string{standInWorld, model.ArenaWorld})
	world.Help = "In the arena, a small stealth game, every agent is a guard who really walks, sees and shoots."
	if s.World != model.ArenaWorld && len(s.Arena) == 0 {
		return []form.Property{world}
	}
	setting := func(name, label, placeholder string) form.Property {
		p := f.field("arena."+name, label, "", placeholder, func(s *model.Scenario, text string) {
			s.Arena = model.WithSetting(s.Arena, name, form.TypedValue(text))
		})
		for _, given := range s.Arena {
			if given.Name == name {
				p.Text, p.Removal, p.RemovalIcon = given.Value.Text, "Remove this setting", "close"
			}
		}
		return p
	}
	all := []form.Property{world, {Key: "arena", Label: "Arena"},
		choice(setting("memory", "Guards' memory", "fading"), []string{"fading", "perfect", "absent"}),
		setting("player_health", "Player's health", "100"), setting("respawn", "Player returns after", "seconds; never if empty")}
	for _, given := range s.Arena { // One that the arena does not know can then be removed.
		if !slices.ContainsFunc(all, form.Keyed("arena."+given.Name)) {
			all = append(all, setting(given.Name, given.Name, ""))
		}
	}
	return all
}

// player has a field for each of the player's orders, and an empty one to add the next. An agent's own form
// has them only if its file does.
func (c changes) player(offered bool) []form.Property {
	orders := c.given().Player
	if orders == nil && (!offered || c.scenario.World != model.ArenaWorld) {
		return nil
	}
	store := func(label string, orders []string) {
		c.change(label, func(to *model.Changes) { to.Player = orders })
	}
	all := []form.Property{{Key: "player", Label: "The player's orders", Help: "Carried out in turn, in place of any that he had."}}
	if orders != nil && len(orders) == 0 {
		all[0].Help = "The player stops."
		all[0].Actions = []form.Action{{Key: "keep-orders", Icon: "undo", Label: "Let him go on", Do: func() { store("Change orders", nil) }}}
	}
	for i := range len(orders) + 1 {
		order := choice(c.field(keyOf("player", i), "Then", "", "add an order", func(s *model.Scenario, text string) {
			if c.in(s).Player = form.WithName(c.in(s).Player, i, text); len(c.in(s).Player) == 0 {
				c.in(s).Player = nil
			}
		}), ordersFor(c.scenario.AgentNames()))
		if order.Wide = true; i == 0 {
			order.Label = "First"
		}
		if i < len(orders) {
			order.Text, order.Removal, order.RemovalIcon = orders[i], "Remove this order", "close"
			order.Misfit = arena.NewMap().CheckOrder(orders[i], c.scenario.AgentNames())
		}
		if i > 0 && i < len(orders) {
			order.Actions = []form.Action{{Key: keyOf("up.player", i), Icon: "up", Tooltip: "Do this earlier", Do: func() {
				moved := slices.Clone(orders)
				moved[i-1], moved[i] = moved[i], moved[i-1]
				store("Move order", moved)
			}}}
		}
		all = append(all, order)
	}
	return all
}

// ordersFor lists an order of every kind, to choose and then change.
func ordersFor(guards []string) (orders []string) {
	var places []string
	for _, place := range arena.NewMap().Places {
		places = append(places, place.Name)
	}
	each := func(verb string, objects ...string) {
		for _, object := range objects {
			orders = append(orders, verb+" "+object)
		}
	}
	each("go", places...)
	each("wait", "1", "5")
	for _, verb := range []string{"shoot", "kill", "follow"} {
		each(verb, guards...)
	}
	each("start", places...)
	each("hold", "up", "down", "left", "right", "fire")
	return append(orders, "reload", "stop", "repeat")
}
