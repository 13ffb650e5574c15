using System;
using System.IO;
using System.Threading;
using Hebt;

/// <summary>The game that the tests of the link protocol talk to. It is run as HOST BUNDLE_FILE [TOKEN].</summary>
static class Host
{
    static void Main(string[] args)
    {
        Bindings bindings = new Bindings()
            .Action("Work", call => Status.Running, call => Count(call.Agent, "starts"), call => Count(call.Agent, "halts"))
            .Action("Rest", call => Status.Running)
            .Action("Spare", call => Status.Success)
            .Action("Spawn", call =>
            {
                call.Agent.World.NewAgent("spawned", "base");
                return Status.Success;
            })
            .Action("Leave", call =>
            {
                call.Agent.Remove();
                return Status.Success;
            })
            .Condition("Tired", call => false);
        var world = new AgentWorld(Bundle.Parse(File.ReadAllBytes(args[0])), bindings);
        foreach (string name in new[] { "a", "b", "c" }) world.NewAgent(name, "base");
        LinkServer link = LinkServer.Listen(world, new LinkOptions
        {
            Name = "host",
            Address = "127.0.0.1:0",
            Token = args.Length > 1 ? args[1] : null,
            Libraries = { { "host.nodes.yaml", "hebt: 1\nlibrary: host\n" } },
        });
        Console.WriteLine(link.Address.Port);
        Console.Out.Flush();
        while (true)
        {
            if (link.Poll()) world.Tick(0.1);
            Thread.Sleep(2);
        }
    }

    static void Count(Agent agent, string key) => agent.Set(key, agent.Get(key).Number + 1);
}
