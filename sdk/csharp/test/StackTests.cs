using System;
using Hebt;
using static Json;

/// <summary>Stacks, outside hints and presets, changed between ticks and from inside actions.</summary>
static class StackTests
{
    public static readonly Action[] All =
    {
        PushPopAndReplace, OutsideHintsAreKeptBySource, Presets, BadCallsChangeNothing, CommandersHintTheirMembers,
        ChangesFromAnActionWaitForTheTick, AnActionMayRemoveItsAgent, AHaltMayCallBack,
    };

    static Stage NewStage() => new Stage(BundleWithPresets(
        "{'name': 'easy', 'stack': ['base'], 'hints': {'C': 'positive'}}, {'name': 'hard', 'stack': ['base', 'idle'], 'hints': {'A': 'negative'}}",
        Tree("base", Choice()), Tree("other", Do("o")), HintTree("idle", "base", Do("i")),
        HintTree("wantB", "base", Hold("B")), HintTree("wantC", "base", Hold("C")), HintTree("top", "wantB", Do("t"))));

    static string StackOf(Agent agent) => string.Join(" ", agent.Stack());

    static void PushPopAndReplace()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base");
        stage.Expect("+a a1");
        agent.Push("idle");
        stage.Expect("+i i1 a2");
        agent.Replace("idle", "wantB");
        agent.Push("top");
        Check.Equal(StackOf(agent), "base wantB top");
        stage.Expect("-i +t t1 -a +b b1");
        agent.Pop();
        stage.Expect("-t b2");
        agent.Clear();
        stage.Expect("-b +a a1");
        agent.SetStack("other");
        stage.Expect("-a +o o1");
    }

    static void OutsideHintsAreKeptBySource()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base");
        agent.SetHint("B", HintState.Positive);
        stage.Expect("+b b1");
        agent.SetHint("B", HintState.Neutral);
        agent.SetHint("B", HintState.Positive);
        stage.Expect("b2");
        agent.SetHint("B", HintState.Negative, HintSource.Debugger);
        stage.Expect("-b +a a1");
        Check.Equal(agent.Hint("B"), HintState.Positive);
        agent.SetHint("B", HintState.Neutral, HintSource.Debugger);
        agent.SetStack("other");
        agent.SetStack("base");
        stage.Expect("-a +b b1");
    }

    static void Presets()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("other");
        stage.Expect("+o o1");
        agent.SetPreset("easy");
        stage.Expect("-o +c c1");
        agent.SetPreset("hard");
        stage.Expect("+i i1 -c +b b1");
        Check.Equal(agent.Preset, "hard");
        agent.SetHint("A", HintState.Positive);
        stage.Expect("i2 -b +a a1");
    }

    static void BadCallsChangeNothing()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base");
        stage.Expect("+a a1");
        Check.Throws<HebtException>(() => agent.SetStack(), "empty");
        Check.Throws<HebtException>(() => agent.Push("nope"), "nope");
        Check.Throws<HebtException>(() => agent.Push("base"), "twice");
        Check.Throws<HebtException>(() => agent.Push("other"), "base tree");
        Check.Throws<HebtException>(() => agent.Push("top"), "wantB");
        Check.Throws<HebtException>(() => agent.Pop(), "no hint tree");
        Check.Throws<HebtException>(() => agent.Replace("idle", "wantB"), "idle");
        Check.Throws<HebtException>(() => agent.SetPreset("nope"), "nope");
        Check.Throws<HebtException>(() => agent.SetHint("nope", HintState.Positive), "nope");
        Check.Throws<HebtException>(() => agent.SetCommander(agent));
        Check.Throws<HebtException>(() => stage.Agent("nope"), "nope");
        Check.Equal(StackOf(agent), "base");
        stage.Expect("a2");
    }

    static void CommandersHintTheirMembers()
    {
        Stage stage = NewStage();
        Agent member = stage.Agent("base"), commander = stage.Agent("wantC");
        member.SetCommander(commander);
        stage.Expect("+c c1");
        commander.Remove();
        stage.Expect("-c +a a1");
    }

    static void ChangesFromAnActionWaitForTheTick()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base"), bystander = stage.Agent("other");
        stage.Hooks["a1"] = call =>
        {
            call.Agent.Push("wantB");
            call.Agent.Push("top");
            Check.Throws<HebtException>(() => call.Agent.Push("top"), "twice");
            bystander.Remove();
            stage.Agent("idle");
            Check.Equal(StackOf(agent), "base");
        };
        stage.Expect("+a a1 +o o1 -o", "+t t1 -a +b b1 +i i1");
        Check.Throws<HebtException>(() => bystander.Push("idle"), "removed");
    }

    static void AnActionMayRemoveItsAgent()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base", "idle"), other = stage.Agent("other");
        stage.Hooks["i2"] = call => call.Agent.Remove();
        stage.Expect("+i i1 +a a1 +o o1", "i2 a2 o2 -i -a", "o3");
        Check.True(agent.Removed && !other.Removed, "only that agent is removed");
    }

    static void AHaltMayCallBack()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base", "idle");
        stage.Hooks["-i"] = call => call.Agent.Remove();
        stage.Expect("+i i1 +a a1");
        agent.Pop();
        stage.Expect("-i -a");
        Check.Equal(stage.World.Agents().Length, 0);
    }
}
