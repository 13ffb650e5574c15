using System;
using System.IO;
using Hebt;

/// <summary>A sentry walks its round, and challenges a wolf until a hint tree makes it hide.</summary>
static class Program
{
    static int Main(string[] args)
    {
        int link = Array.IndexOf(args, "--link");
        int port = 16777;
        if (link < 0 ? args.Length > 1 : link > 1 || args.Length > link + 2 || args.Length == link + 2 && !int.TryParse(args[link + 1], out port))
        {
            Console.Error.WriteLine("usage: example [BUNDLE] [--link [PORT]]");
            return 2;
        }
        string path = args.Length > 0 && link != 0 ? args[0] : "sentry.json";
        try
        {
            Bundle bundle = Bundle.Parse(File.ReadAllText(path));
            if (link < 0) TellStory(bundle, Bind());
            else LiveGame.Run(new AgentWorld(bundle, Bind()), port, Path.Combine(Path.GetDirectoryName(path), "trees", "sentry.nodes.yaml"));
            return 0;
        }
        catch (Exception fault) when (fault is HebtException || fault is IOException)
        {
            Console.Error.WriteLine(fault.Message);
            return 1;
        }
    }

    static Bindings Bind()
    {
        return new Bindings()
            .Condition("SeesWolf", call => ((Sentry)call.Agent.Data).SeesWolf)
            .Action("Walk", () => new Walk())
            .Action("Say", call =>
            {
                Console.WriteLine(call.Agent.Name + ": " + call.Text("words"));
                return Status.Success;
            });
    }

    static void TellStory(Bundle bundle, Bindings bindings)
    {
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
