using System;
using System.Globalization;
using System.Threading;
using Hebt;
using static Json;

/// <summary>Save games.</summary>
static class SaveTests
{
    public static readonly Action[] All =
    {
        RestoredInMidAction, RestoredAfterAnyTickItGoesOnTheSame, ValuesSurviveAChangeOfCulture, AnotherVersionIsRefused,
        OtherTreesMayChange, DamagedStatesAreRefused, AThrowInRestoreChangesNothing, SavingInATickIsRefused,
        StateIsNeverLostSilently, TheClockAndLaterDrawsAreKept,
    };

    static string Simple() => BundleOf(Tree("base", Choice()));

    static string SavedOnItsSecondTick()
    {
        var stage = new Stage(Simple());
        Agent agent = stage.Agent("base");
        agent.SetHint("B", HintState.Positive);
        agent.Set("ammo", 12);
        stage.Expect("+b b1", "b2");
        return agent.Save();
    }

    static void RestoredInMidAction()
    {
        var stage = new Stage(Simple());
        Agent agent = stage.World.RestoreAgent(SavedOnItsSecondTick());
        stage.Expect("b3");
        Check.Equal(agent.Name, "agent0");
        agent.SetHint("B", HintState.Neutral);
        stage.Expect("-b +a a1");
    }

    // The new world has another seed and another time, neither of which may matter.
    static void RestoredAfterAnyTickItGoesOnTheSame()
    {
        string bundle = BundleOf(
            Tree("base", Node("forever", Node("random_selector",
                Branch("A", With("cooldown", "'seconds': 0.7", Do("a", 2))),
                Node("once", Do("o", 2)),
                Branch("B", With("timeout", "'seconds': 0.45", With("throttle", "'seconds': 0.2", Do("b")))),
                Node("sequence", With("add", "'key': 'k'"), With("wait", "'seconds': 0.3, 'spread': 0.2"), With("Move", "'to': 'x', 'steps': '$k'")),
                Node("uninterruptible", With("loop", "'times': 2", Do("u", 2)))))),
            HintTree("moody", "base", Node("forever", Node("sequence",
                With("send_hint", "'name': 'A'"), With("wait", "'seconds': 0.9"), Node("clear_hints"),
                With("wait", "'seconds': 1.1"), With("timed_loop", "'seconds': 0.6", Hold("B"))))));
        Stage unbroken = new Stage(bundle), broken = new Stage(bundle);
        unbroken.Agent("base", "moody");
        Agent agent = broken.Agent("base", "moody");
        for (int tick = 0; tick < 150; tick++)
        {
            string state = agent.Save();
            broken = new Stage(bundle, tick);
            broken.World.Tick(tick % 3);
            agent = broken.World.RestoreAgent(state);
            Check.Equal(broken.Tick(), unbroken.Tick());
        }
        Check.True(agent.Get("k").Number > 1, "the tree went round");
    }

    static void TheClockAndLaterDrawsAreKept()
    {
        string bundle = BundleOf(Tree("base", Node("forever", Node("random_selector", Do("a", 1), Do("b", 1), Do("c", 1)))));
        Stage first = new Stage(bundle, 1), second = new Stage(bundle, 2);
        Agent agent = first.Agent("base");
        first.Tick();
        second.World.RestoreClock(first.World.SaveClock());
        second.World.RestoreAgent(agent.Save());
        Check.Equal(second.World.Now, first.World.Now);
        Check.Equal(second.Agent("base").Id, first.Agent("base").Id);
        for (int tick = 0; tick < 20; tick++) Check.Equal(second.Tick(), first.Tick());
        Check.Throws<HebtException>(() => second.World.RestoreClock(first.World.SaveClock()), "agents");
    }

    static void ValuesSurviveAChangeOfCulture()
    {
        Value[] values = { 0.1 + 0.2, -1234.5e-30, double.MaxValue, double.Epsilon, double.NegativeInfinity, true, "1,5", "\"\\\n\0\u0130\ud83d\ude00" };
        Agent saved = new Stage(Simple()).Agent("base");
        for (int i = 0; i < values.Length; i++) saved.Set("key" + i, values[i]);
        string state = saved.Save();

        CultureInfo former = Thread.CurrentThread.CurrentCulture;
        Thread.CurrentThread.CurrentCulture = new CultureInfo("en-GB");
        Agent restored = new Stage(Simple()).World.RestoreAgent(state);
        Thread.CurrentThread.CurrentCulture = former;
        for (int i = 0; i < values.Length; i++) Check.Equal(restored.Get("key" + i), values[i]);
    }

    static void AnotherVersionIsRefused()
    {
        foreach (string bundle in new[] { Simple().Replace("\"ticks\": 0", "\"ticks\": 9"), BundleOf(Tree("base", Node("forever", Choice()))), BundleOf(Tree("renamed", Choice())) })
        {
            var stage = new Stage(bundle);
            Check.Throws<LoadException>(() => stage.World.RestoreAgent(SavedOnItsSecondTick()), "base");
            Check.Equal(stage.World.Agents().Length, 0);
        }
    }

    static void OtherTreesMayChange()
    {
        var stage = new Stage(BundleOf(Tree("added", Node("selector", Branch("AA", With("add", "'key': 'aa'")))), Tree("base", Choice())));
        Agent agent = stage.World.RestoreAgent(SavedOnItsSecondTick());
        stage.Expect("b3");
        Check.Equal(agent.Get("ammo").Number, 12);
    }

    static void DamagedStatesAreRefused()
    {
        string state = SavedOnItsSecondTick().Trim();
        var stage = new Stage(Simple());
        Action<string> refused = text => Check.Throws<LoadException>(() => stage.World.RestoreAgent(text));
        for (int at = 0; at < state.Length; at++)
        {
            refused(state.Substring(0, at));
            refused(state.Remove(at, 1).Insert(at, state[at] == '1' ? "2" : "1"));
        }
        refused(Simple());
        refused(new string('[', 200000));
        Check.Equal(stage.World.Agents().Length, 0);
    }

    sealed class Unreadable : AgentAction
    {
        public override Status Tick(Call call) => Status.Running;

        public override void Restore(string saved) { throw new FormatException("an older layout"); }
    }

    static void AThrowInRestoreChangesNothing()
    {
        var stage = new Stage(Simple());
        var world = new AgentWorld(stage.World.Bundle, stage.Bindings().Action("Do", () => new Unreadable()));
        Check.Throws<LoadException>(() => world.RestoreAgent(SavedOnItsSecondTick()), "an older layout");
        Check.Equal(world.Agents().Length, 0);
    }

    static void StateIsNeverLostSilently()
    {
        var stage = new Stage(Simple());
        var world = new AgentWorld(stage.World.Bundle, stage.Bindings().Action("Do", () => new Unreadable()));
        Agent agent = world.NewAgent("guard", "base");
        world.Tick(1);
        Check.Throws<HebtException>(() => agent.Save(), "Do", "Save");
    }

    static void SavingInATickIsRefused()
    {
        var stage = new Stage(Simple());
        stage.Agent("base");
        stage.Hooks["a1"] = call => Check.Throws<HebtException>(() => call.Agent.Save(), "tick");
        stage.Expect("+a a1", "a2");
    }
}
