package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hebt/engine"
)

// troop is a run of an invention that may move to another world or program between ticks.
type troop struct {
	*stage
	invention
	spare   *engine.Program
	agents  []*engine.Agent
	watched int // how many of them, since the others take another way through the engine
	// frames is what was watched, with no numbers that depend on the program or the clock.
	frames []string
}

func (v invention) troop(t *testing.T, watched int) *troop {
	s := newStage(t, bundleOf(v.trees...))
	p := &troop{stage: s, invention: v, watched: watched, agents: []*engine.Agent{s.agent("base"), s.agent("base", "mid", "top", "rival"), s.agent("chief")}}
	p.join()
	return p
}

func (p *troop) join() {
	must(p.t, p.agents[1].SetCommander(p.agents[2]))
	for _, a := range p.agents[:p.watched] {
		a.Watch(func(f *engine.Frame) {
			f = f.Clone()
			for i := range f.Levels {
				f.Levels[i].Table = 0
			}
			p.frames = append(p.frames, fmt.Sprint(f.Tick, f.Agent, f.Status, f.Levels, f.Blackboard, len(f.Events)-f.Earlier))
		})
	}
}

func (p *troop) run(afterTick func(*troop)) []string {
	for _, m := range p.moves {
		if m.kind == 11 {
			must(p.t, p.agents[m.agent].SetStack(m.stack...))
		} else if m.kind < 3 {
			p.hint(p.agents[m.agent], m.hint, m.state)
		}
		p.Tick(0.1)
		p.log = append(p.log, "|")
		afterTick(p)
	}
	for _, a := range p.agents {
		a.Remove()
	}
	return slices.Concat(p.log, p.frames)
}

// renumbered has the same trees, with other numbers for the trees, keys, hints and actions.
func (v invention) renumbered(t testing.TB) *engine.Program {
	trees := append(slices.Clone(v.trees), "extra = selector(Z:z_s C:check{z_t} set[key=z value=1] add[key=f])")
	slices.Reverse(trees)
	program, err := engine.Load(bundleOf(trees...))
	must(t, err)
	return program
}

// otherProgram returns the troop's two programs in turn.
func (p *troop) otherProgram() *engine.Program {
	if p.spare == nil {
		p.spare = p.renumbered(p.t)
	}
	other := p.spare
	p.spare = p.Program()
	return other
}

func stageOf(t testing.TB, p *engine.Program) *stage {
	s := &stage{t: t}
	var err error
	s.World, err = engine.NewWorld(p, s.bind(p), 1)
	must(t, err)
	return s
}

func changesNothing(t *testing.T, afterTick func(*troop)) {
	rapid.Check(t, func(rt *rapid.T) {
		v, watched := invent(rt), rapid.SampledFrom([]int{0, 3}).Draw(rt, "")
		v.moves = v.moves[:12]
		want, got := v.troop(t, watched).run(func(*troop) {}), v.troop(t, watched).run(afterTick)
		if !slices.Equal(got, want) {
			rt.Fatalf("%q\n got %v\nwant %v", v.trees, got, want)
		}
	})
}

func TestSavingAndRestoringChangesNothing(t *testing.T) {
	changesNothing(t, func(p *troop) {
		next := stageOf(t, p.otherProgram())
		if next.log = p.log; p.Ticks()%3 == 0 {
			clock, err := p.SaveClock()
			must(t, err)
			must(t, next.RestoreClock(clock))
		}
		for next.Ticks() < p.Ticks() { // the conditions follow the count of ticks, while the clock stays at 0
			next.Tick(0)
		}
		for i, a := range slices.Backward(p.agents) {
			p.agents[i] = next.restore(saved(t, a))
		}
		p.stage = next
		p.join()
	})
}

func TestSwappingInTheSameTreesChangesNothing(t *testing.T) {
	changesNothing(t, func(p *troop) {
		program := p.otherProgram()
		must(t, p.Swap(program, p.bind(program)))
	})
}

// busyStates returns a state for each of the first ticks of an agent that uses every kind of word.
func busyStates(t *testing.T) (*engine.Program, [][]byte) {
	b := bundleOf(`forever(parallel[successes=0 failures=0](selector(A:a_rf B:uninterruptible(b_rrs[n=$k])) loop[times=5](ignore_failure(once(c_s)))
		random_selector(d_rf e_f wait[seconds=0.2 spread=0.1])
		reactive_selector(force_failure(cooldown[seconds=1](f_s)) timeout[seconds=1](parallel(assert{c_t} g_rrrs)))))`,
		"top over base stepwise = parallel(hold_hint[name=A] forever(sequence(send_hint[name=B] throttle[seconds=1](random_selector(fail fail)))))")
	s := newStage(t, b)
	a := s.agent("base", "top")
	var states [][]byte
	for range 5 {
		s.Tick(0.1)
		states = append(states, saved(t, a))
	}
	return s.Program(), states
}

// Players keep their save games, so a change that fails this needs a new version of the format.
func TestStateFromAnotherProcessGoesOn(t *testing.T) {
	program, states := busyStates(t)
	data, err := os.ReadFile("testdata/agent-v1.json")
	must(t, err)
	s := stageOf(t, program)
	a := s.restore(data)
	for _, want := range states[2:] {
		s.Tick(0.1)
		equal(t, string(saved(t, a)), string(want))
	}
}

func TestDamagedStateIsRefused(t *testing.T) {
	program, states := busyStates(t)
	s, data := stageOf(t, program), states[0]
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 1 << (i % 5)
		for _, damaged := range [][]byte{data[:i], flipped} {
			if _, err := s.RestoreAgent(damaged); !errors.Is(err, engine.ErrDamagedState) && !errors.Is(err, engine.ErrOtherVersion) {
				t.Fatalf("the error is %v for %s", err, damaged)
			}
		}
	}
	equal(t, len(s.Agents()), 0)
}

func TestEditedStateIsRefusedOrRuns(t *testing.T) {
	program, states := busyStates(t)
	value := regexp.MustCompile(`\d+|"(running|positive|level)"`)
	values := []string{"0", "1", "2", "3", "5", "7", "-1", "255", "33554433", "67108865", "9223372036854775807", "-9223372036854775808",
		"null", `"idle"`, `"error"`, `"neutral"`, `"negative"`, `"commander"`}
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 4000 {
		var e struct{ State json.RawMessage }
		must(t, json.Unmarshal(states[i%len(states)], &e))
		places := value.FindAllIndex(e.State, -1)
		at := places[random.IntN(len(places))]
		state := slices.Concat(e.State[:at[0]], []byte(values[random.IntN(len(values))]), e.State[at[1]:])
		s := stageOf(t, program)
		a, err := s.RestoreAgent(fmt.Appendf(nil, `{"format":"hebt-agent","version":1,"sum":%d,"state":%s}`, crc32.ChecksumIEEE(state), state))
		if err != nil {
			continue
		}
		if accepted++; i%3 == 0 {
			watch(a)
		}
		for range 6 {
			s.Tick(0.1)
		}
		s.restore(saved(t, a))
		a.Remove()
	}
	equal(t, accepted > 200 && accepted < 3000, true)
}
