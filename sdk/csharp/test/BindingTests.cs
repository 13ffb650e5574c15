using System;
using System.Collections.Generic;
using Hebt;
using static Json;

/// <summary>Binding the game's code, and what it is given.</summary>
static class BindingTests
{
    public static readonly Action[] All =
    {
        EveryUnboundNameIsReported, ParametersAreTyped, ParametersComeFromTheBlackboard, EachAgentAndNodeHasItsOwnState,
        DelegatesAreStartedTickedAndHalted, NamesAreComparedExactly, FramesAreTheSameInEveryCulture,
    };

    static void EveryUnboundNameIsReported()
    {
        Bundle bundle = Bundle.Parse(BundleOf(Tree("base", When("if", Is("near"), Node("sequence", Do("a"), With("Move", "'to': 'x'"))))));
        var unbound = Check.Throws<UnboundException>(() => new AgentWorld(bundle, new Bindings().Condition("Do", call => true)), "Do", "Move", "Is");
        Check.Equal(string.Join(" ", unbound.Actions) + "; " + string.Join(" ", unbound.Conditions), "Do Move; Is");
    }

    static void ParametersAreTyped()
    {
        var stage = new Stage(BundleOf(Tree("base", Node("sequence",
            With("Move", "'to': 'gate'"),
            With("Move", @"'to': '$$5 \u00e9\ud83d\ude00\\', 'speed': -2.5e-1, 'steps': 1000, 'quietly': true, 'gait': 'walk'")))));
        stage.Agent("base");
        stage.Expect("move(gate,1.5,-3,False,run) move($5 \u00e9\ud83d\ude00\\,-0.25,1000,True,walk)");
    }

    static void ParametersComeFromTheBlackboard()
    {
        var stage = new Stage(BundleOf(Tree("base", Node("forever", With("Move", "'to': '$goal', 'speed': '$pace'")))));
        Agent agent = stage.Agent("base");
        agent.Set("goal", "well");
        agent.Set("pace", 0.75);
        stage.Expect("move(well,0.75,-3,False,run)");
        agent.Set("pace", "fast");
        stage.Expect("move(well,1.5,-3,False,run)");
        agent.Set("goal", Value.None);
        stage.Expect("");
        Check.Equal(agent.Status, Status.Error);
        Check.Says(agent.Error.ToString(), "Move", "goal");
    }

    static void EachAgentAndNodeHasItsOwnState()
    {
        var stage = new Stage(BundleOf(Tree("base", Node("forever", Node("parallel", Do("a"), Node("sequence", Do("b", 1), Do("c", 2)))))));
        stage.Agent("base");
        stage.Expect("+a a1 +b b1 +c c1");
        stage.Agent("base");
        stage.Expect("a2 c2 -a +a a1 +b b1 +c c1", "+a a1 +b b1 +c c1 a2 c2 -a");
    }

    static void DelegatesAreStartedTickedAndHalted()
    {
        var stage = new Stage(BundleOf(Tree("base", Do("a"))));
        Action<Call, string> note = (call, what) => ((List<string>)call.Agent.Data).Add(what);
        var world = new AgentWorld(stage.World.Bundle, stage.Bindings().Action("Do",
            tick: call => { note(call, "tick"); return Status.Running; },
            start: call => note(call, "start"),
            halt: call => note(call, "halt")));
        Agent agent = world.NewAgent("guard", "base");
        var calls = new List<string>();
        agent.Data = calls;
        world.Tick(1);
        world.Tick(1);
        agent.Remove();
        world.Tick(1);
        Check.Equal(string.Join(" ", calls), "start tick tick halt");
    }

    // A culture's comparison would join some of these names, and sort the others differently.
    static void NamesAreComparedExactly()
    {
        string[] names = { "I", "Z", "i", "ss", "\u00df", "\u0130", "\u0131" };
        var stage = new Stage(BundleOf(Tree("base", Node("selector", Array.ConvertAll(names, name => Branch(name, Do(name)))))));
        Check.Equal(string.Join(" ", stage.World.Bundle.Hints), string.Join(" ", names));
        foreach (string name in names)
        {
            Agent agent = stage.Agent("base");
            agent.SetHint(name, HintState.Positive);
            Check.Says(stage.Tick(), "+" + name + " ");
            agent.Remove();
        }
    }

    static void FramesAreTheSameInEveryCulture()
    {
        var stage = new Stage(BundleOf(Tree("base", Node("sequence", With("set", "'key': 'k', 'value': -1.5"), With("wait", "'seconds': 0.25")))));
        Agent agent = stage.Agent("base");
        string first = null;
        agent.Watch(frame => first = first ?? frame.ToJson());
        stage.Expect("", "", "");
        Check.Equal(agent.Status, Status.Running);
        stage.Expect("");
        Check.Equal(agent.Status, Status.Success);
        Check.Says(first, "-1.5", ":-1", "\"running\"", "\"blackboard\"");
    }
}
