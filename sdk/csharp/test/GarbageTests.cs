using System;
using Hebt;
using static Json;

/// <summary>A tick makes no garbage.</summary>
static class GarbageTests
{
    public static readonly Action[] All = { UnwatchedTicks, WatchedTicks };

    sealed class Countdown : AgentAction
    {
        int left;

        public override void Start(Call call) => left = call.Int("ticks");

        public override Status Tick(Call call)
        {
            call.Agent.Set("doing", call.Text("name"));
            return --left == 0 ? Status.Success : Status.Running;
        }

        public override void Halt(Call call) => call.Agent.Set("halts", call.Agent.Get("halts").Number + 1);
    }

    static void UnwatchedTicks() => ExpectNoGarbage(null);

    static void WatchedTicks() => ExpectNoGarbage(frame => { });

    static void ExpectNoGarbage(Action<Frame> watcher)
    {
        Bundle bundle = Bundle.Parse(BundleOf(
            Tree("base", Node("forever", Node("selector",
                Branch("A", When("if", Is("near"), Node("parallel", Do("a", 3), Do("x")))),
                Branch("B", Node("sequence", With("Move", "'to': 'x', 'speed': '$k'"), Do("b", 2))),
                Branch("C", Node("reactive_sequence", When("check", With("compare", "'key': 'k', 'op': '>', 'value': 3")), Do("c", 4)))))),
            HintTree("moody", "base", Node("forever", Node("sequence",
                With("add", "'key': 'k'"), With("send_hint", "'name': 'B'"), With("broadcast", "'key': 'alarm', 'to': 'squad'"),
                Node("random_selector", With("wait", "'seconds': 0.1, 'spread': 0.1"), With("timeout", "'seconds': '$k'", Do("m", 2))),
                Node("clear_hints"), With("timed_loop", "'seconds': 0.2", Hold("C")))))));
        var world = new AgentWorld(bundle, new Bindings()
            .Action("Do", () => new Countdown())
            .Action("Move", call => call.Float("speed") > 0 ? Status.Success : Status.Failure)
            .Condition("Is", call => call.Agent.World.Ticks % 5 != 0));
        Agent commander = world.NewAgent("commander", "moody");
        var agents = new Agent[8];
        for (int i = 0; i < agents.Length; i++)
        {
            agents[i] = world.NewAgent("guard", "base", "moody");
            agents[i].Watch(watcher);
            if (i % 2 == 0) agents[i].SetCommander(commander);
        }
        Func<long> play = () =>
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 1024; i++)
            {
                agents[i % 8].SetHint("A", (HintState)(i % 3));
                world.Tick(0.1);
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        };

        // The first round adds the game's own keys to the blackboards, and grows the frames' lists.
        play();
        Check.Equal(play(), 0);
        foreach (Agent agent in agents) Check.True(agent.Status == Status.Running && agent.Get("halts").Number > 100, "the hints kept changing");

        long start = GC.GetAllocatedBytesForCurrentThread();
        GC.KeepAlive(new object());
        Check.True(GC.GetAllocatedBytesForCurrentThread() > start, "this platform counts even one object");
    }
}
