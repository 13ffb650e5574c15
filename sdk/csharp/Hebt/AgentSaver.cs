namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>Writes an agent's state. Times are written as ages, and nothing by a bundle's own numbers.</summary>
    internal sealed class AgentSaver
    {
        public const string Format = "hebt-agent";

        private readonly JsonWriter json = SavedState.Begin(Format);
        private readonly Agent agent;

        public AgentSaver(Agent agent)
        {
            this.agent = agent;
        }

        public string Save()
        {
            json.Key("id").Whole(agent.Id).Key("name").Text(agent.Name).Key("status").Text(Spelling.Statuses[(int)agent.Status]);
            json.Key("generator").Whole(agent.Generator).Optional("preset", agent.Preset);
            NodeError e = agent.Error;
            if (e != null)
            {
                json.Key("error").Open('{').Optional("tree", e.Tree).Optional("id", e.NodeId).Optional("type", e.Type);
                json.Optional("label", e.Label).Optional("reason", e.Reason).Close('}');
            }
            WriteOutside();
            json.Key("blackboard").Open('{');
            foreach (KeyValuePair<string, Value> entry in agent.Blackboard()) json.Key(entry.Key).Value(entry.Value);
            return SavedState.End(json.Close('}').Key("levels").Items(agent.Levels, WriteLevel));
        }

        private void WriteState(string key, HintState state)
        {
            if (state != HintState.Neutral) json.Key(key).Text(Spelling.States[(int)state]);
        }

        private void WriteAge(long time) => json.Key("age").Whole(Math.Min(agent.World.Now - time, Clock.Longest));

        private void WriteOutside()
        {
            json.Key("outside").Open('{');
            for (int i = 0; i < agent.Outside.Length; i++)
            {
                OutsideHint hint = agent.Outside[i];
                if ((hint.Debugger | hint.Game | hint.Preset) == HintState.Neutral) continue;
                json.Key(agent.World.Bundle.HintNumbers.Names[i]).Open('{');
                WriteState("debugger", hint.Debugger);
                WriteState("game", hint.Game);
                WriteState("preset", hint.Preset);
                json.Close('}');
            }
            json.Close('}');
        }

        private void WriteLevel(Level level)
        {
            level.LeaveRoute();
            Tree tree = level.Layout;
            json.Open('{').Key("tree").Text(tree.Name).Key("fingerprint").Text(Fingerprint.Of(tree));
            json.Key("status").Text(Spelling.Statuses[(int)level.Status]);
            WriteTaken(level);
            json.Key("recorded").Items(tree.Outlets, outlet => WriteRecorded(level.Words[outlet.Index]));
            json.Key("memories").Items(tree.Nodes, n => WriteMemory(level, n)).Key("running").Open('[');
            if (level.Started) WriteRunning(level, tree.Nodes[0]);
            json.Close(']').Close('}');
        }

        private void WriteTaken(Level level)
        {
            json.Key("taken").Open('{');
            for (int i = 0; i < level.Taken.Length; i++)
            {
                TakenHint taken = level.Taken[i];
                if (taken.State == HintState.Neutral) continue;
                json.Key(level.Layout.Exposed[i]).Open('{').Key("source").Text(Spelling.Sources[(int)taken.Source]);
                WriteState("state", taken.State);
                if (taken.HasSender) json.Key("tree").Text(agent.World.Bundle.AllTrees[taken.Tree].Name).Key("node").Whole(taken.Node);
                json.Close('}');
            }
            json.Close('}');
        }

        private void WriteRecorded(long word)
        {
            if (word != 0) json.Open('{').Key("node").Whole(Level.Sender(word)).Key("state").Text(Spelling.States[(int)Level.SentState(word)]).Close('}');
        }

        private void WriteMemory(Level level, Node n)
        {
            if (!n.RemembersTime || level.Words[n.Memory] == 0) return;
            json.Open('{').Key("node").Whole(n.Index);
            WriteAge(level.Words[n.Memory] - Level.MemoryBase);
            json.Close('}');
        }

        private void WriteRunning(Level level, Node n)
        {
            json.Open('{').Key("node").Whole(n.Index);
            if (n.Dynamic) json.Key("args").Items(new ArraySegment<Value>(level.Args, n.ArgsAt, n.Arguments.Length), value => json.Value(value));
            if (Level.HasChildWord(n.Op) || n.Op == Op.RandomSelector) json.Optional("idle", (level.Words[n.Slot] & Level.ChildRunning) == 0);
            WriteOwn(level, n);
            json.Close('}');
            for (int i = level.NextRunning(n, 0); i != Node.None; i = level.NextRunning(n, i + 1)) WriteRunning(level, n.Children[i]);
        }

        private void WriteOwn(Level level, Node n)
        {
            long[] words = level.Words;
            switch (n.Op)
            {
                case Op.Sequence: case Op.Selector: case Op.ReactiveSequence: case Op.ReactiveSelector: case Op.RandomSelector:
                    json.Optional("child", words[n.Slot] >> 1 & Level.IndexMask);
                    break;
                case Op.Parallel:
                    json.Optional("successes", words[n.Slot] >> 32).Optional("failures", words[n.Slot] & uint.MaxValue);
                    break;
                case Op.Loop: case Op.UntilSuccess:
                    json.Optional("count", words[n.Slot] >> 1);
                    break;
                case Op.TimedLoop: case Op.Timeout:
                    WriteAge(words[n.Slot] >> 1);
                    break;
                case Op.Wait:
                    WriteAge(words[n.Slot]);
                    json.Optional("draw", words[n.Slot + 1]);
                    break;
                case Op.HoldHint:
                    if (words[n.Memory] != 0) json.Key("held").Text(Spelling.States[(int)Level.SentState(words[n.Memory])]);
                    break;
                case Op.Action:
                    if (level.States?[n.Memory] != null) json.Key("state").Value(SaveAction(level.States[n.Memory], n.Written));
                    break;
            }
            if (n.Op != Op.Parallel && n.Op != Op.RandomSelector) return;
            json.Key("marked").Items(Array.FindAll(n.Children, child => level.HasBit(n, child.Place)), child => json.Whole(child.Place));
        }

        private string SaveAction(AgentAction action, WrittenNode d)
        {
            try
            {
                return action.Save();
            }
            catch (Exception thrown)
            {
                throw new HebtException("agent " + Spelling.Quote(agent.Name) + " cannot be saved while the action " + d.TypeName + " runs: " + thrown.Message, thrown);
            }
        }
    }
}
