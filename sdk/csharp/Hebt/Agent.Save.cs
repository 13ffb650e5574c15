namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    // Save games, and the move to another bundle.
    public sealed partial class Agent
    {
        /// <summary>Saves it as text for <see cref="AgentWorld.RestoreAgent"/>, without its data, its commander or its watcher.</summary>
        /// <exception cref="HebtException">A tick is in progress, it was removed, or a running action cannot be saved.</exception>
        public string Save()
        {
            World.CheckBetweenTicks("save an agent");
            CheckPresent();
            return new AgentSaver(this).Save();
        }

        /// <summary>Reads all of a saved agent but its levels.</summary>
        internal void Restore(JsonObject json)
        {
            Status = (Status)json.Word("status", Spelling.Statuses);
            if (Status == Status.Idle || Status == Status.Error && !json.Has("error")) throw new JsonFault("its status is not possible");
            if (json.Has("preset")) Preset = json.Text("preset");
            JsonObject e = json.Object("error"), board = json.Object("blackboard"), outside = json.Object("outside");
            if (json.Has("error")) Error = new NodeError(Name, e.Text("tree"), e.Text("id"), e.Text("type"), e.Text("label"), e.Text("reason"), null);
            foreach (string key in board.Keys) Store(key, board.Value(key));
            foreach (string name in outside.Keys)
            {
                JsonObject hint = outside.Object(name);
                KeepOutside(name, new OutsideHint
                {
                    Debugger = (HintState)hint.Word("debugger", Spelling.States),
                    Game = (HintState)hint.Word("game", Spelling.States),
                    Preset = (HintState)hint.Word("preset", Spelling.States),
                });
            }
        }

        /// <summary>Moves to the world's new bundle. For each former tree, same has its new index, or None if it has changed.</summary>
        internal void Move(int[] same)
        {
            Bundle from = numbering, to = World.Bundle;
            KeyValuePair<string, Value>[] blackboard = Blackboard();
            OutsideHint[] outside = Outside;
            MakeRoom(to);
            foreach (KeyValuePair<string, Value> entry in blackboard) Store(entry.Key, entry.Value);
            for (int i = 0; i < outside.Length; i++) KeepOutside(from.HintNumbers.Names[i], outside[i]);
            bool revives = Status == Status.Error && Array.Exists(Levels, level => same[level.Layout.Index] == Node.None);
            for (int i = 0; i < Levels.Length; i++)
            {
                Level level = Levels[i];
                Tree tree = to.FindTree(level.Layout.Name);
                if (same[level.Layout.Index] != Node.None) level.Bind(World.Code, tree);
                else Levels[i] = level = new Level(this, World.Code, tree) { Index = i, Status = level.Status };
                for (int h = 0; h < level.Taken.Length; h++)
                {
                    TakenHint taken = level.Taken[h];
                    if (taken.HasSender) level.Taken[h] = taken.SentBy(to.FindTree(from.AllTrees[taken.Tree].Name), taken.Node);
                }
                if (revives && level.Status == Status.Error) level.Status = Status.Running;
            }
            ReconsiderHints();
            Recorder?.Renumber(same);
            if (!revives) return;
            Status = Status.Running;
            Error = null;
        }

        // A hint that no tree exposes any more is dropped.
        private void KeepOutside(string name, OutsideHint hint)
        {
            int number = World.Bundle.HintNumbers.Find(name);
            if (number >= 0) Outside[number] = hint;
        }
    }
}
