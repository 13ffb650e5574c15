using System;
using System.IO;
using System.Threading;
using Hebt;

/// <summary>Two sentries in real time, for the editor to connect to. A wolf comes and goes.</summary>
static class LiveGame
{
    const int FramesInTick = 25, FrameMilliseconds = 10;

    public static void Run(AgentWorld world, int port, string library)
    {
        var sentry = new Sentry();
        world.NewAgent("Sentry", "sentry").Data = sentry;
        world.NewAgent("Lookout", "sentry").Data = sentry;
        world.Failed += agent => Console.Error.WriteLine(agent.Error);

        var options = new LinkOptions { Name = "Sentry", Address = "127.0.0.1:" + port };
        if (File.Exists(library)) options.Libraries[Path.GetFileName(library)] = File.ReadAllText(library);
        using (LinkServer link = LinkServer.Listen(world, options))
        {
            Console.WriteLine(link.Address.Port);
            for (long frame = 0; ; frame++)
            {
                // The link is polled in every frame, also while it holds the agents.
                if (link.Poll() && frame % FramesInTick == 0)
                {
                    sentry.SeesWolf = world.Ticks % 24 >= 16;
                    world.Tick(FramesInTick * FrameMilliseconds / 1000.0);
                }
                Thread.Sleep(FrameMilliseconds);
            }
        }
    }
}
