using System;
using System.Collections.Generic;
using Hebt;
using static Json;

/// <summary>What the link does beside the game's own code. The protocol itself is tested from Go, for every runtime alike.</summary>
static class LinkTests
{
    public static readonly Action[] All =
    {
        FramesAreThoseOfTheGamesOwnWatcher, TheGamesOwnSwapIsToldBeforeItsFrames, AForcedActionIsHaltedOnce,
        ClosingUndoesAll, AnAddressIsChecked, AnIdlePollAllocatesNothing, OutsideWritesDoNotPileUp,
        RequestsWaitForAPoll, ClosingFreesThePort,
    };

    static readonly string Base = Tree("base", Choice()), Aimed = HintTree("aimed", "base", With("hold_hint", "'name': 'B', 'to': 'base'"));

    static void FramesAreThoseOfTheGamesOwnWatcher()
    {
        using (var rig = new LinkRig(BundleWithPresets("{'name': 'easy', 'stack': ['base'], 'hints': {'C': 'positive'}}", Base, Aimed)))
        {
            Agent agent = rig.Stage.World.NewAgent("\"Zoë\"\n", "base");
            var seen = new List<string>();
            agent.Watch(frame => seen.Add("{\"type\":\"frame\",\"frame\":" + frame.ToJson() + "}"));
            rig.Ask("'type':'watch','agents':[0]");
            Value[] values = { 0, -0.0, -12, 0.1, 1e15, 1e300, double.NaN, double.NegativeInfinity, true, false, "a\\\u2028\ud800", Value.None };
            for (int i = 0; i < 60; i++)
            {
                agent.Set("key" + i % 5, values[i % values.Length]);
                if (i % 7 == 0) agent.SetStack("base", "aimed");
                if (i % 11 == 0) agent.SetPreset("easy");
                agent.SetHint("A", (HintState)(i / 2 % 3));
                rig.Stage.Tick();
            }
            List<string> sent = rig.Ask("'type':'watch'").FindAll(line => LinkRig.Is(line, "frame"));
            Check.Equal(sent.Count, 60);
            for (int i = 0; i < sent.Count; i++) Check.Equal(sent[i], seen[i]);
            rig.Stage.Tick();
            Check.Equal(seen.Count, 61);

            rig.Ask("'type':'watch','agents':[0]");
            agent.Watch(null);
            agent.Remove();
            Check.Says(string.Join("\n", rig.Ask("'type':'ping'")), "\"removed\":true", "\"gone\":[0]");
            Check.Equal(seen.Count, 61);
        }
    }

    static void TheGamesOwnSwapIsToldBeforeItsFrames()
    {
        using (var rig = new LinkRig(BundleOf(Base)))
        {
            rig.Stage.Agent("base");
            rig.Ask("'type':'watch','agents':[0],'rate':1");
            rig.Stage.Tick();
            rig.Stage.World.Swap(Bundle.Parse(BundleOf(Aimed, Base)));
            rig.Stage.Tick();
            List<string> lines = rig.Ask("'type':'ping'");
            Check.Says(lines[0], "\"tick\":0", "\"table\":0");
            Check.Says(lines[1], Quoted("{'type':'trees','revision':2,"), Quoted("'trees':[{'name':'aimed',"));
            Check.Says(lines[2], "\"tick\":1", "\"table\":1");
        }
    }

    static void AForcedActionIsHaltedOnce()
    {
        using (var rig = new LinkRig(BundleOf(Base)))
        {
            rig.Stage.Agent("base");
            rig.Stage.Expect("+a a1");
            rig.Ask("'type':'force','agents':[0],'kind':'action','name':'Do','args':['a'],'result':'failure'");
            rig.Stage.Expect("-a +b b1", "b2");
            rig.Ask("'type':'force','agents':[0],'kind':'action','name':'Do','args':['a']");
            rig.Stage.Expect("b3");
        }
    }

    static void ClosingUndoesAll()
    {
        using (var rig = new LinkRig(BundleOf(Base)))
        {
            rig.Stage.Agent("base");
            rig.Ask("'type':'force','agents':[0],'kind':'action','name':'Do','result':'failure'");
            rig.Ask("'type':'hint','agents':[0],'name':'C','state':'positive'");
            rig.Ask("'type':'pause'");
            Check.True(!rig.Link.Poll(), "the agents are held");
            rig.Link.Close();
            Check.True(rig.Link.Poll(), "the agents go on");
            rig.Stage.Expect("+a a1");
            rig.ReadThrough("bye");
        }
    }

    static void OutsideWritesDoNotPileUp()
    {
        var stage = new Stage(BundleOf(Base));
        Agent agent = stage.Agent("base");
        string seen = null;
        agent.Watch(frame => seen = frame.Earlier + " earlier, " + string.Join(" ", frame.Blackboard));
        stage.Hooks["a1"] = call => call.Agent.Set("own", true);
        for (int i = 1; i <= 5000; i++) agent.Set("n", i);
        stage.Tick();
        Check.Equal(seen, "4096 earlier, [n, 5000] [own, true]");
        agent.Set("n", 0);
        stage.Tick();
        Check.Equal(seen, "1 earlier, [n, 0] [own, true]");
    }

    static void RequestsWaitForAPoll()
    {
        using (var rig = new LinkRig(BundleOf(Base)))
        {
            Agent agent = rig.Stage.Agent("base");
            rig.Send("{'type':'set','agents':[0],'key':'n','value':1}\nno message");
            System.Threading.Thread.Sleep(20); // the link's thread may read both
            Check.True(agent.Get("n").IsNone, "nothing is done outside a poll");
            rig.ReadThrough("bye");
            Check.Equal(agent.Get("n").Number, 1);
        }
    }

    static void ClosingFreesThePort()
    {
        AgentWorld world = new Stage(BundleOf(Base)).World;
        LinkServer first = LinkServer.Listen(world, new LinkOptions { Address = "127.0.0.1:0" });
        first.Close();
        first.Close();
        using (LinkServer second = LinkServer.Listen(world, new LinkOptions { Address = first.Address.ToString() })) Check.Equal(second.Address, first.Address);
    }

    static void AnAddressIsChecked()
    {
        AgentWorld world = new Stage(BundleOf(Base)).World;
        Func<string, LinkServer> listen = address => LinkServer.Listen(world, new LinkOptions { Address = address });
        Check.Throws<HebtException>(() => listen("0.0.0.0:0"), "needs a token");
        Check.Throws<HebtException>(() => listen(":0"), "needs a token");
        foreach (string address in new[] { "16777", "127.0.0.1", "127.0.0.1:65536", "no address:0" })
        {
            Check.Throws<HebtException>(() => listen(address), address, "an IP address and a port");
        }
        using (LinkServer first = listen("localhost:0")) Check.Throws<HebtException>(() => listen(first.Address.ToString()), "cannot listen on " + first.Address);
    }

    static void AnIdlePollAllocatesNothing()
    {
        using (LinkServer link = LinkServer.Listen(new Stage(BundleOf(Base)).World, new LinkOptions { Address = "127.0.0.1:0" }))
        {
            link.Poll();
            var polling = System.Diagnostics.Stopwatch.StartNew();
            long before = GC.GetAllocatedBytesForCurrentThread();
            while (polling.ElapsedMilliseconds < 10) link.Poll();
            Check.Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        }
    }
}
