namespace Hebt.Internal
{
    using System;

    /// <summary>Fills a new level from a saved one. It checks all that a tick relies on, whatever the checksum says.</summary>
    internal sealed class LevelRestorer
    {
        private readonly Level level;
        private readonly JsonObject saved;
        private readonly JsonObject[] running; // in table order
        private int next;

        public LevelRestorer(Level level, JsonObject saved)
        {
            this.level = level;
            this.saved = saved;
            running = saved.Objects("running");
        }

        public void Restore()
        {
            Tree tree = level.Layout;
            if (saved.Text("fingerprint") != Fingerprint.Of(tree))
            {
                throw new LoadException("the state was saved with another version of the tree " + Spelling.Quote(tree.Name) + "; make the agent anew");
            }
            level.Status = (Status)saved.Word("status", Spelling.Statuses);
            ReadTaken(saved.Object("taken"));
            foreach (JsonObject json in saved.Objects("recorded"))
            {
                Node n = NodeOf(json);
                Require(n.Op == Op.SendHint);
                level.Words[n.Target] = Level.SentWord(n, (HintState)json.Word("state", Spelling.States));
            }
            foreach (JsonObject json in saved.Objects("memories"))
            {
                Node n = NodeOf(json);
                Require(n.RemembersTime);
                level.Words[n.Memory] = TimeOf(json) + Level.MemoryBase;
            }
            level.Started = running.Length > 0;
            Require(level.Status == Status.Running || level.Status != Status.Idle && !level.Started);
            if (level.Started) ReadRunning(tree.Nodes[0]);
            Require(next == running.Length);
        }

        private void Require(bool holds)
        {
            if (!holds) throw new JsonFault("its level " + Spelling.Quote(level.Layout.Name) + " is in no state that the tree can be in");
        }

        private Node NodeOf(JsonObject json) => level.Layout.Nodes[json.Whole("node", 0, level.Layout.Nodes.Length - 1)];

        private long TimeOf(JsonObject json) => level.Agent.World.Now - json.Whole("age", 0, Clock.Longest);

        private void ReadTaken(JsonObject taken)
        {
            foreach (string name in taken.Keys)
            {
                JsonObject json = taken.Object(name);
                var hint = new TakenHint { State = (HintState)json.Word("state", Spelling.States), Source = (HintSource)json.Word("source", Spelling.Sources) };
                Require(level.Layout.Exposes.ContainsKey(name) && hint.State != HintState.Neutral);
                Tree sender = level.Agent.World.Bundle.FindTree(json.Text("tree"));
                level.Taken[level.Layout.Exposes[name]] = hint.SentBy(sender, (int)json.Whole("node", 0, Limits.Nodes));
            }
            level.WeighHints();
        }

        private void ReadRunning(Node n)
        {
            Require(next < running.Length && NodeOf(running[next]) == n);
            JsonObject json = running[next++];
            if (n.Dynamic) ReadArgs(n, json.Values("args"));
            ReadOwn(n, json, json.Bool("idle") ? 0 : Level.ChildRunning);
            if ((n.Op == Op.Parallel || n.Op == Op.ReactiveSequence) && !n.Dynamic && RouteBuilder.GuardsLastChild(n))
            {
                Require(level.NextRunning(n, n.Children.Length - 1) != Node.None);
            }
            for (int i = level.NextRunning(n, 0); i != Node.None; i = level.NextRunning(n, i + 1)) ReadRunning(n.Children[i]);
        }

        private void ReadArgs(Node n, Value[] args)
        {
            Require(args.Length == n.Arguments.Length);
            for (int i = 0; i < args.Length; i++)
            {
                // The others resolve theirs again before any use; an action's halt does not.
                bool settled = n.Arguments[i].From == Origin.Settled;
                Require(n.Op != Op.Action || settled || n.Written.Parameters[i].Accepts(args[i]));
                level.Args[n.ArgsAt + i] = settled ? n.Arguments[i].Value : args[i];
            }
        }

        private void ReadOwn(Node n, JsonObject json, long childRunning)
        {
            long[] words = level.Words;
            int count = n.Children.Length;
            switch (n.Op)
            {
                case Op.Sequence: case Op.Selector:
                    long place = level.PlaceOf(n.Children[json.Whole("child", 0, count - 1)]);
                    Require(childRunning != 0 || level.Layout.Stepwise && place != level.Seek(n, 0));
                    words[n.Slot] = place << 1 | childRunning;
                    break;
                case Op.ReactiveSequence: case Op.ReactiveSelector:
                    words[n.Slot] = json.Whole("child", 0, count - 1) << 1 | Level.ChildRunning;
                    break;
                case Op.RandomSelector:
                    words[n.Slot] = json.Whole("child", 0, count - 1) << 1 | childRunning;
                    ReadMarks(n, json);
                    Require(childRunning != 0 || !level.TriedAll(n));
                    break;
                case Op.Parallel:
                    words[n.Slot] = json.Whole("successes", 0, count) << 32 | json.Whole("failures", 0, count);
                    ReadMarks(n, json);
                    break;
                case Op.Loop: case Op.UntilSuccess: case Op.Forever: case Op.While: case Op.Throttle:
                    words[n.Slot] = json.Whole("count", 0, Clock.Longest) << 1 | childRunning;
                    break;
                case Op.TimedLoop: case Op.Timeout:
                    words[n.Slot] = TimeOf(json) << 1 | childRunning;
                    break;
                case Op.Wait:
                    words[n.Slot] = TimeOf(json);
                    words[n.Slot + 1] = json.Whole("draw", 0, Minstd.Modulus - 1);
                    break;
                case Op.HoldHint:
                    if (json.Has("held")) words[n.Memory] = Level.SentWord(n, (HintState)json.Word("held", Spelling.States));
                    break;
                case Op.Uninterruptible:
                    level.Locks++;
                    break;
                case Op.Action:
                    if (json.Has("state")) RestoreAction(n, json.Text("state"));
                    break;
                default:
                    Require(count > 0 || n.Op == Op.Assert || n.Op == Op.WaitUntil);
                    break;
            }
        }

        private void ReadMarks(Node n, JsonObject json)
        {
            foreach (object child in json.Items("marked")) level.SetBit(n, (int)JsonObject.WholeFrom(child, "marked", 0, n.Children.Length - 1));
        }

        private void RestoreAction(Node n, string state)
        {
            string refusal = "the action " + n.Written.TypeName + " cannot take its saved state: ";
            if (level.States?[n.Memory] == null) throw new LoadException(refusal + "it is now bound without one");
            try
            {
                level.States[n.Memory].Restore(state);
            }
            catch (Exception thrown)
            {
                throw new LoadException(refusal + thrown.Message, thrown);
            }
        }
    }
}
