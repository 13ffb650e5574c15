using System;
using System.IO;
using Hebt;

/// <summary>A sentry walks its round, and challenges a wolf until a hint tree makes it hide.</summary>
static class Program
{
    static void Main(string[] args)
    {
        Bundle bundle = Bundle.Parse(File.ReadAllText(args.Length > 0 ? args[0] : "sentry.json"));
        Bindings bindings = new Bindings()
            .Condition("SeesWolf", call => ((Sentry)call.Agent.Data).SeesWolf)
            .Action("Walk", () => new Walk())
            .Action("Say", call =>
            {
                Console.WriteLine(call.Agent.Name + ": " + call.Text("words"));
                return Status.Success;
            });
        var world = new AgentWorld(bundle, bindings);
        Agent agent = world.NewAgent("Sentry", "sentry");
        agent.Data = new Sentry();
        for (int i = 0; i < 4; i++) world.Tick(0.5);

        Console.WriteLine("-- saved and loaded");
        string saved = agent.Save();
        world = new AgentWorld(bundle, bindings);
        agent = world.RestoreAgent(saved);
        var sentry = new Sentry();
        agent.Data = sentry;
        world.Tick(0.5);

        Console.WriteLine("-- a wolf comes");
        sentry.SeesWolf = true;
        for (int i = 0; i < 2; i++) world.Tick(0.5);

        Console.WriteLine("-- the sentry turns coward");
        agent.Push("coward");
        for (int i = 0; i < 2; i++) world.Tick(0.5);
    }
}

/// <summary>The game's own character.</summary>
sealed class Sentry
{
    public bool SeesWolf;
}
