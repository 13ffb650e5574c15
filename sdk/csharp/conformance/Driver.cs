namespace Hebt.Conformance
{
    using System;
    using System.Collections.Generic;
    using System.Text;
    using System.IO;
    using Hebt.Internal;

    /// <summary>Plays a plan that sdk/internal/plan has made, and prints what "hebt sim --json" prints.</summary>
    internal static class Driver
    {
        // A watched agent is interpreted and any other follows a route. So a twin run, which is
        // watched only in one tick of these many, must call the game in just the same way.
        private const int TwinWatchPeriod = 7;

        private static int Main(string[] args)
        {
            var options = new HashSet<string>(args);
            bool frames = options.Remove("--frames"), restore = options.Remove("--restore");
            if (options.Count != 1 || !options.Contains(args[0]))
            {
                Console.Error.WriteLine("usage: conformance PLAN.json [--frames] [--restore]");
                return 2;
            }
            try
            {
                using (var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { NewLine = "\n" })
                {
                    Play(JsonReader.Read(File.ReadAllText(args[0])), frames, restore, output);
                }
                return 0;
            }
            catch (Exception e) when (e is HebtException || e is JsonFault || e is IOException)
            {
                Console.Error.WriteLine(args[0] + ": " + e.Message);
                return 1;
            }
        }

        private static void Play(JsonObject plan, bool frames, bool restore, TextWriter output)
        {
            Bundle bundle = new Loader().Load(plan.Object("bundle"));
            Run run = new Run(bundle, plan), twin = new Run(bundle, plan);
            run.Watch(frame => output.WriteLine(frames ? frame.ToJson() : Trace(bundle, frame)));
            for (long tick = 0; !run.Done; tick++)
            {
                twin.Watch(tick % TwinWatchPeriod == TwinWatchPeriod - 1 ? frame => { } : (Action<Frame>)null);
                string watched = run.Step(), unwatched = twin.Step();
                if (watched != unwatched)
                {
                    throw new HebtException("in tick " + Decimals.Format(tick) + ", watched agents did\n" + watched + "\nand unwatched ones\n" + unwatched);
                }
                if (!restore) continue;
                run.SaveAndRestore();
                twin.SaveAndRestore();
            }
        }

        private static string Trace(Bundle bundle, Frame frame)
        {
            var json = new JsonWriter();
            json.Open('{').Key("tick").Whole(frame.Tick).Key("agent").Text(frame.Name).Key("status").Text(Spelling.Statuses[(int)frame.Status]);
            json.Key("hints").Items(frame.Levels, level =>
            {
                json.Open('{');
                foreach (FrameHint hint in level.Hints) json.Key(hint.Name).Text(Spelling.States[(int)hint.State]);
                json.Close('}');
            });
            json.Key("actions").Items(frame.Events, e =>
            {
                if (e.Kind != EventKind.Action && e.Kind != EventKind.ActionHalt) return;
                json.Text(bundle.Table(e.Table).Nodes[e.Node].Type + ":" + (e.Kind == EventKind.Action ? Spelling.Statuses[(int)e.Status] : "halted"));
            });
            return json.Close('}').ToString();
        }
    }
}
