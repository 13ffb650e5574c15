package demo

import (
	"errors"
	"fmt"
	"slices"

	"hebt/engine"
	"hebt/preview/arena"
)

const (
	baseTree = "guard"
	// The dead lie for some seconds before the player starts again, or another guard takes the post.
	respawnSeconds, reliefSeconds = 3, 8
)

// post is the place of one guard, whose name and trees pass to the agent that relieves it.
type post struct {
	agent   *engine.Agent
	deadFor float64
}

// roaming leaves the first guard alive, so that there is always one to watch.
func roaming() []string {
	return []string{"go yard", "wait 2", "go hall", "shoot guard2", "go vault", "wait 1", "go store", "go gate", "wait 2", "repeat"}
}

// populate gives a new arena its guards, and its player his orders.
func (g *Game) populate() error {
	former := g.posts
	g.posts = make([]post, len(g.arena.Map().Routes))
	for i := range g.posts {
		stack := []string{baseTree}
		if i < len(former) {
			stack = former[i].agent.Stack()
		}
		if err := g.man(i, stack); err != nil {
			return err
		}
	}
	for _, p := range former {
		p.agent.Remove()
	}
	g.shown = g.arena.Snapshot()
	if g.options.Scripted {
		return g.arena.Order(roaming()...)
	}
	return nil
}

func (g *Game) man(i int, stack []string) error {
	agent, err := g.world.NewAgent(fmt.Sprint("guard", i+1), stack...)
	if err != nil {
		return err
	}
	g.arena.AddGuard(agent)
	g.posts[i] = post{agent: agent}
	return nil
}

func (g *Game) relieveTheDead() error {
	for i, p := range g.posts {
		if slices.ContainsFunc(g.shown.Guards, func(guard arena.Guard) bool { return guard.Agent == p.agent.ID() && guard.Alive() }) {
			continue
		}
		if g.posts[i].deadFor += FrameTime.Seconds(); g.posts[i].deadFor < reliefSeconds {
			continue
		}
		g.arena.RemoveGuard(p.agent)
		if err := g.man(i, p.agent.Stack()); err != nil {
			return err
		}
		p.agent.Remove()
	}
	return nil
}

// Restart begins again with new guards, who have the trees of the old. The editor stays connected.
func (g *Game) Restart() error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	fresh := g.newArena()
	if err := g.world.Swap(g.world.Program(), fresh.Bindings()); err != nil {
		return err
	}
	g.arena = fresh
	return g.populate()
}

// UseHintTree gives every guard a hint tree in place of any that it has, or for "" leaves it only its base tree.
func (g *Game) UseHintTree(tree string) (err error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, p := range g.posts {
		stack := p.agent.Stack()
		stack = slices.Clone(stack[:min(len(stack), 1)])
		if tree != "" {
			stack = append(stack, tree)
		}
		err = errors.Join(err, p.agent.SetStack(stack...))
	}
	return err
}
