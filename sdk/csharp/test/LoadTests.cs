using System;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using Hebt;
using static Json;

/// <summary>A bad bundle is refused with a LoadException, and in no other way.</summary>
static class LoadTests
{
    public static readonly Action[] All =
    {
        TruncatedBundles, DamagedBundles, NewerBundles, BadTrees, DeepBundles, TheDeepestTreeRunsOnASmallThread, HugeExpansions, ByteOrderMarks,
    };

    static string Sample() => BundleWithPresets("{'name': 'easy', 'stack': ['base', 'top'], 'hints': {'A': 'negative'}}",
        Tree("base", Node("sequence", When("check", Node("not", Is("caf\u00e9"))), With("subtree", "'tree': 'part'"))),
        Tree("part", With("timeout", "'seconds': 1.5e0", Choice())), HintTree("top", "base", Hold("B")));

    static void Refused(string bundle, params string[] parts) => Check.Throws<LoadException>(() => Bundle.Parse(bundle), parts);

    static void TruncatedBundles()
    {
        byte[] whole = Encoding.UTF8.GetBytes(Sample());
        Bundle.Parse(whole);
        for (int length = 0; length < whole.Length; length++)
        {
            var part = new byte[length];
            Array.Copy(whole, part, length);
            Check.Throws<LoadException>(() => Bundle.Parse(part));
        }
    }

    // Some damage leaves a sound bundle, which must then run.
    static void DamagedBundles()
    {
        foreach (string text in new[] { "null", "[]", "7", "{}", "\0", Sample() + "{}" }) Refused(text);
        Refused("{\n\n!", "line 3");
        Refused(Sample().Replace("children", "kids"), "kids");
        Refused(Sample().Replace("1.5e0", "1,5"));
        Refused(Sample().Replace("1.5e0", "1e999"));

        string sample = Sample();
        string[] damage = { "", "0", "-", "\\", "\"", "[", "}", "null" };
        for (int at = 0; at < sample.Length; at++) RefusedOrRuns(sample.Remove(at, 1).Insert(at, damage[at % damage.Length]));
        foreach (Match value in Regex.Matches(sample, "(?<=: )(\"[^\"]*\"|\\[\\]|{}|[-0-9.e]+)"))
        {
            foreach (string other in new[] { "null", "-7", "\"\"", "[null]", "{}" }) RefusedOrRuns(sample.Remove(value.Index, value.Length).Insert(value.Index, other));
        }
    }

    static void RefusedOrRuns(string text)
    {
        Bundle bundle;
        try
        {
            bundle = Bundle.Parse(text);
        }
        catch (LoadException)
        {
            return;
        }
        var bindings = new Bindings();
        foreach (string name in bundle.Actions) bindings.Action(name, call => Status.Running);
        foreach (string name in bundle.Conditions) bindings.Condition(name, call => false);
        var world = new AgentWorld(bundle, bindings);
        foreach (string tree in bundle.Trees) world.NewAgent(tree, tree).Watch(frame => frame.ToJson());
        world.Tick(1);
        world.Tick(1);
    }

    static void NewerBundles() => Refused(Quoted("{'novelty': 1, 'format': 'hebt-bundle', 'version': 2, 'trees': 7}"), "version 2", "update");

    static void BadTrees()
    {
        Refused(BundleOf(Tree("base", Node("sequence", Node("Fly"), Node("wait"))), Tree("second", Node("check"))), "base", "Fly", "seconds", "second");
        Refused(BundleOf(Tree("base", Node("loop", Do("a"), Do("b")))), "one child");
        Refused(BundleOf(Tree("base", With("Move", "'to': 'x', 'gait': 'crawl'"))), "gait", "crawl");
        Refused(BundleOf(Tree("base", With("subtree", "'tree': 'base'"))), "cycle");
    }

    static string Repeat(string text, int times) => string.Concat(Enumerable.Repeat(text, times));

    static string Nested(int depth) => BundleOf(Tree("base", Repeat("{'type': 'sequence', 'children': [", depth - 1) + Do("a") + Repeat("]}", depth - 1)));

    static string Chain(int length, Func<string, string> link) => BundleOf(Enumerable.Range(0, length)
        .Select(i => Tree("t" + i, i == length - 1 ? Do("a") : link(With("subtree", "'tree': 't" + (i + 1) + "'")))).ToArray());

    // A stack overflow cannot be caught: it would end the game.
    static void DeepBundles()
    {
        Refused(Repeat("[", 200000));
        Refused(Repeat("{\"trees\":", 200000));
        Refused(Nested(501), "nested");
        Refused(Nested(20000), "nested");
        Refused(Chain(5000, use => use), "nested");
    }

    // Windows gives a thread one megabyte.
    static void TheDeepestTreeRunsOnASmallThread()
    {
        string calls = null;
        var thread = new Thread(() =>
        {
            var stage = new Stage(Nested(500));
            Agent agent = stage.Agent("base");
            calls = stage.Tick();
            stage.World.RestoreAgent(agent.Save());
            agent.Remove();
            calls += " " + stage.Tick();
        }, 1 << 20);
        thread.Start();
        thread.Join();
        Check.Equal(calls, "+a a1 -a a2");
    }

    static void HugeExpansions() => Refused(Chain(100, use => Node("sequence", use, use)), "nodes");

    static void ByteOrderMarks()
    {
        Check.Equal(Bundle.Parse("\uFEFF" + Sample()).Trees.Count, 3);
        Check.Equal(Bundle.Parse(Encoding.UTF8.GetBytes("\uFEFF" + Sample())).Trees.Count, 3);
    }
}
