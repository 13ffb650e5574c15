using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Hebt;

/// <summary>Tells how a saved agent goes on or, given no bundle and state, lists the public API.</summary>
static class GoOn
{
    static void Main(string[] args)
    {
        if (args.Length == 0) ListApi();
        else Restore(Bundle.Parse(File.ReadAllText(args[0])), File.ReadAllText(args[1]));
    }

    static void Restore(Bundle bundle, string state)
    {
        var bindings = new Bindings();
        string ran = "";
        foreach (string name in bundle.Conditions) bindings.Condition(name, call => call.Name == "Alive");
        foreach (string name in bundle.Actions)
            bindings.Action(name, call => { ran += call.Name; return Status.Running; }, call => ran = "started ");
        var world = new AgentWorld(bundle, bindings);
        Agent agent = world.RestoreAgent(state);
        world.Tick(0.1);
        string hint = agent.Hint("COVER").ToString().ToLowerInvariant();
        Console.WriteLine(string.Join(" ", agent.Name, string.Join("+", agent.Stack()), agent.Get("post").Text, hint, ran));
    }

    static void ListApi()
    {
        const BindingFlags own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        foreach (Type type in typeof(Agent).Assembly.GetExportedTypes())
            foreach (MemberInfo member in type.GetMembers(own).Where(m => m is MethodBase || m is FieldInfo))
                Console.WriteLine(type.Name + ": " + member);
    }
}
