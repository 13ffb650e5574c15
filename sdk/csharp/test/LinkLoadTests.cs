using System;
using System.Linq;
using System.Text.RegularExpressions;
using Hebt;
using static Json;

/// <summary>Clients that are slow, or send too much.</summary>
static class LinkLoadTests
{
    public static readonly Action[] All = { ASlowReaderIsToldOfEveryTick, AClientThatOnlyAsksIsDropped, DeepOrCostlyJsonEndsTheConnection };

    static readonly string Trees = BundleOf(Tree("base", Choice()));

    static void ASlowReaderIsToldOfEveryTick()
    {
        using (var rig = new LinkRig(Trees))
        {
            const int ticks = 400;
            rig.Stage.Agent("base").Set("ballast", new string('x', 20000));
            rig.Ask("'type':'watch','agents':[0]");
            for (int i = 0; i < ticks; i++) rig.Stage.Tick();
            var lines = rig.Ask("'type':'ping'");
            rig.Stage.Tick();
            lines.AddRange(rig.Ask("'type':'ping'"));
            long next = 0;
            foreach (string line in lines.Where(line => !LinkRig.Is(line, "reply")))
            {
                Match told = Regex.Match(line, "\"(?:tick|from)\":(\\d+)(?:,\"to\":(\\d+))?");
                Check.Equal(long.Parse(told.Groups[1].Value), next);
                next = long.Parse(told.Groups[LinkRig.Is(line, "gap") ? 2 : 1].Value) + 1;
            }
            Check.Equal(next, ticks + 1);
            Check.Equal(lines.Count(line => LinkRig.Is(line, "gap")), 1);
            Check.True(lines.Sum(line => line.Length) < 5 << 20, "about 4 MB waited");
        }
    }

    static void AClientThatOnlyAsksIsDropped()
    {
        using (var rig = new LinkRig(Trees))
        {
            rig.Ask("'type':'pause'");
            // The refusal quotes the type, which soon fills the system's own buffers.
            string requests = string.Join("\n", Enumerable.Repeat("{'id':1,'type':'" + new string('x', 4000) + "'}", 50));
            LinkRig.Until(() =>
            {
                rig.Send(requests);
                return rig.Link.Poll();
            }, "the client is dropped, and the agents go on");
        }
    }

    static void DeepOrCostlyJsonEndsTheConnection()
    {
        foreach (string junk in new[] { new string('[', 200000), "[" + string.Concat(Enumerable.Repeat("1e-9999,", 20000)) + "0]" })
        {
            using (var rig = new LinkRig(Trees))
            {
                rig.Send("{'type':'ping','junk':" + junk + "}");
                Check.Says(rig.ReadThrough("bye").Last(), "a line is no message");
            }
        }
    }
}
