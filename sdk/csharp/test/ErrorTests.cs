using System;
using System.Collections.Generic;
using Hebt;
using static Json;

/// <summary>Faults in the game's code end one agent, and no other.</summary>
static class ErrorTests
{
    public static readonly Action[] All =
    {
        AThrowEndsOneAgent, AThrowInAHaltBetweenTicks, AnActionMayAbort, AnUndeclaredParameterIsNamed, ATickInsideATickDoesNothing,
    };

    static Stage NewStage() => new Stage(BundleOf(
        Tree("base", Node("parallel", Do("a"), Do("b"), Node("sequence", Do("c", 2), When("check", Is("near"))))), Tree("other", Do("o"))));

    static void AThrowEndsOneAgent()
    {
        ExpectThrow("+b", "b", "+a a1 +b -a +o o1", "o2");
        ExpectThrow("b2", "b", "+a a1 +b b1 +c c1 +o o1", "a2 b2 -a -c o2");
        ExpectThrow("near?", "near", "+a a1 +b b1 +c c1 +o o1", "a2 b2 c2 -a -b o2");
        ExpectThrow("-a", "a", "+a a1 +b b1 +c c1 +o o1", "a2 b2 c2 -a -b o2");
    }

    static void ExpectThrow(string at, string node, params string[] ticks)
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base"), other = stage.Agent("other");
        var thrown = new InvalidOperationException("out of ammunition");
        var failed = new List<Agent>();
        stage.World.Failed += failed.Add;
        stage.Hooks[at] = call => { throw thrown; };
        stage.Expect(ticks);
        stage.Expect("o3");
        Check.Equal(agent.Status, Status.Error);
        Check.Equal(agent.Error.NodeId, node);
        Check.Equal(agent.Error.Exception, thrown);
        Check.Says(agent.Error.ToString(), "agent0", "base", "out of ammunition");
        Check.True(failed.Count == 1 && failed[0] == agent, "the game is told once");
        Check.True(other.Status == Status.Running && other.Error == null, "the other agent runs on");

        agent.SetStack("other");
        stage.Expect("+o o1 o4");
        Check.Equal(agent.Error, null);
    }

    static void AThrowInAHaltBetweenTicks()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("base");
        stage.Hooks["-a"] = call => { throw new InvalidOperationException("stuck"); };
        stage.Expect("+a a1 +b b1 +c c1");
        agent.SetStack("other");
        stage.Expect("-a -b -c");
        Check.Says(agent.Error.ToString(), "stuck");
    }

    static void AnActionMayAbort()
    {
        Stage stage = NewStage();
        var world = new AgentWorld(stage.World.Bundle, stage.Bindings().Action("Do", call => call.Abort("no path")));
        Agent agent = world.NewAgent("guard", "other");
        world.Tick(1);
        Check.Equal(agent.Status, Status.Error);
        Check.Says(agent.Error.ToString(), "other", "Do", "no path");
    }

    static void AnUndeclaredParameterIsNamed()
    {
        Stage stage = NewStage();
        Agent agent = stage.Agent("other");
        stage.Hooks["o1"] = call => call.Text("gait");
        stage.Tick();
        Check.Equal(agent.Status, Status.Error);
        Check.Says(agent.Error.ToString(), "Do", "gait");
    }

    static void ATickInsideATickDoesNothing()
    {
        Stage stage = NewStage();
        stage.Agent("other");
        stage.Hooks["o1"] = call => stage.World.Tick(1);
        stage.Expect("+o o1", "o2");
        Check.Equal(stage.World.Now, 200000);
    }
}
