using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Hebt;

/// <summary>Runs the guard example beside the same behaviour written by hand.</summary>
static class Bench
{
    const int Agents = 1000;

    // The conditions change every 16 ticks, so every slice holds the same work. 63 slices are just over 1,000 ticks.
    const int TicksInSlice = 16, Slices = 63;

    static int Main(string[] args)
    {
        if (args.Length != 2 || (args[0] != "check" && args[0] != "measure" && args[0] != "link"))
        {
            Console.Error.WriteLine("usage: bench check|measure|link GUARD_BUNDLE");
            return 2;
        }
        Bundle bundle = Bundle.Parse(File.ReadAllBytes(args[1]));
        if (args[0] == "check") return DoTheSame(bundle) ? 0 : 1;
        if (args[0] == "link") LinkBench.Measure(bundle, Agents);
        else Measure(bundle);
        return 0;
    }

    // A world of n + 1 guards differs from one of n by one guard, so equal counts in all mean equal calls by each.
    static bool DoTheSame(Bundle bundle)
    {
        long[] totals = null;
        for (int agents = 1; agents <= 64; agents++)
        {
            Game tree = new TreeGame(bundle, agents, "guard"), hand = new HandGame(agents);
            for (int tick = 0; tick < 200; tick++)
            {
                tree.Tick();
                hand.Tick();
                if (tree.Counts.SequenceEqual(hand.Counts)) continue;
                Console.WriteLine($"guard {agents - 1}, tick {tick}: the tree has made the calls {string.Join(" ", tree.Counts)}, the state machine {string.Join(" ", hand.Counts)}");
                return false;
            }
            totals = hand.Counts;
        }
        Console.WriteLine("the same calls: " + string.Join(" ", totals));
        return totals.All(count => count > 0);
    }

    // Measure prints a value and its unit on each line.
    static void Measure(Bundle bundle)
    {
        Func<Game[]> newGames = () => new Game[]
        {
            new HandGame(Agents), new TreeGame(bundle, Agents, "guard"),
            new TreeGame(bundle, Agents, "guard", "coward"), new TreeGame(bundle, Agents, "guard", "disguise"),
        };

        // .NET recompiles hot code in the background, in several steps.
        Game[] games = newGames();
        for (var warming = Stopwatch.StartNew(); warming.ElapsedMilliseconds < 2000;) Race(games);

        games = newGames();
        double[] cost = Race(games);
        Report(cost[0], "hand-ns/agent");
        Report(cost[1], "base-ns/agent");
        Report(cost[1] / cost[0], "base/hand");
        Report(cost[2] / cost[1], "coward/base");
        Report(cost[3] / cost[1], "disguise/base");

        long before = GC.GetAllocatedBytesForCurrentThread();
        const int ticks = 64;
        for (int tick = 0; tick < ticks; tick++)
        {
            foreach (Game game in games) game.Tick();
        }
        Report((GC.GetAllocatedBytesForCurrentThread() - before) / (double)ticks, "B/tick");

        const int crowd = 10000;
        before = GC.GetTotalMemory(true);
        var crowded = new TreeGame(bundle, crowd, "guard");
        Report((GC.GetTotalMemory(true) - before) / (double)crowd, "B/agent");
        GC.KeepAlive(crowded);
        GC.KeepAlive(games);
    }

    // Race gives the nanoseconds of one agent's tick in each game. The games take turns and the median
    // slice counts, so that other work on the machine favours none.
    static double[] Race(Game[] games)
    {
        long[][] times = games.Select(game => new long[Slices]).ToArray();
        for (int slice = 0; slice < Slices; slice++)
        {
            for (int i = 0; i < games.Length; i++)
            {
                long start = Stopwatch.GetTimestamp();
                for (int tick = 0; tick < TicksInSlice; tick++) games[i].Tick();
                times[i][slice] = Stopwatch.GetTimestamp() - start;
            }
        }
        return times.Select(slices => slices.OrderBy(time => time).ElementAt(Slices / 2) * 1e9 / Stopwatch.Frequency / TicksInSlice / Agents).ToArray();
    }

    public static void Report(double value, string unit) => Console.WriteLine(value.ToString("F2", CultureInfo.InvariantCulture) + " " + unit);
}
