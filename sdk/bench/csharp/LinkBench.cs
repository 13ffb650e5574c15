using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Hebt;

/// <summary>Runs the guard example with no link, with an idle link, with an editor that watches one agent, and with the game's own watcher of it.</summary>
static class LinkBench
{
    public static void Measure(Bundle bundle, int agents)
    {
        TreeGame[] games = Enumerable.Range(0, 4).Select(i => new TreeGame(bundle, agents, "guard")).ToArray();
        games[3].World.Agents()[500].Watch(frame => { });
        using (games[1].Link = LinkServer.Listen(games[1].World, new LinkOptions { Address = "127.0.0.1:0" }))
        using (games[2].Link = LinkServer.Listen(games[2].World, new LinkOptions { Address = "127.0.0.1:0" }))
        using (var editor = new Editor(games[2].Link.Address))
        {
            for (var warming = Stopwatch.StartNew(); warming.ElapsedMilliseconds < 3000;) Race(games, 16, 1, 0);

            double[] cost = Race(games, 4001, 1, 0);
            Bench.Report(cost[1], "idle-link/base");
            Bench.Report(cost[2], "watching-one/base");
            Bench.Report(cost[3], "own-watcher/base");

            // In twelve ticks at 60 a second, two batches are handed over, and each game goes first equally often.
            long before = editor.Received;
            cost = Race(games, 61, 12, 16);
            if (editor.Received - before < 100 * 61 * 12) throw new InvalidOperationException("the editor was sent no frames");
            Bench.Report(cost[1], "idle-link-60Hz/base");
            Bench.Report(cost[2], "watching-one-60Hz/base");
            Bench.Report(cost[3], "own-watcher-60Hz/base");
        }
    }

    // Race gives each game's time over that of the first, in the median round.
    static double[] Race(Game[] games, int rounds, int ticksInRound, int restMilliseconds)
    {
        long[][] times = games.Select(game => new long[rounds]).ToArray();
        for (int tick = 0; tick < rounds * ticksInRound; tick++)
        {
            if (restMilliseconds > 0) Thread.Sleep(restMilliseconds);
            for (int turn = 0; turn < games.Length; turn++)
            {
                int i = (tick + turn) % games.Length; // the first after a rest is slower
                long start = Stopwatch.GetTimestamp();
                games[i].Tick();
                times[i][tick / ticksInRound] += Stopwatch.GetTimestamp() - start;
            }
        }
        return times.Select(own => own.Select((time, round) => (double)time / times[0][round]).OrderBy(ratio => ratio).ElementAt(rounds / 2)).ToArray();
    }
}
