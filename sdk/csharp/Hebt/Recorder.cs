namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>Builds a watched agent's frames. Events gather between ticks too.</summary>
    internal sealed class Recorder
    {
        public Action<Frame> Watcher; // the game's
        public Action<Frame> Taps; // the link's

        private const int MostWaiting = 4096;

        private static readonly HintSource[] OutsideSources = { HintSource.Debugger, HintSource.Game, HintSource.Preset };

        private readonly Agent agent;
        private readonly Frame frame = new Frame();
        // The watcher may write the blackboard and so add events, which must not go into the frame that it has.
        private List<FrameEvent> events = new List<FrameEvent>();
        private List<Value> values = new List<Value>();

        public Recorder(Agent agent)
        {
            this.agent = agent;
        }

        /// <summary>Whether it takes no more writes from outside, which would pile up while the agent is held.</summary>
        public bool Full => events.Count >= MostWaiting;

        public Recorder Add(FrameEvent e)
        {
            events.Add(e);
            return this;
        }

        /// <summary>Adds a detail to the last event.</summary>
        public Recorder Detail(Value value)
        {
            FrameEvent e = events[events.Count - 1];
            if (e.Count++ == 0) e.At = values.Count;
            events[events.Count - 1] = e;
            values.Add(value);
            return this;
        }

        /// <summary>After a swap, gives waiting events their tables' new indexes, and drops those of trees that have none.</summary>
        public void Renumber(int[] tables)
        {
            FrameEvent[] waiting = events.ToArray();
            events.Clear();
            foreach (FrameEvent former in waiting)
            {
                FrameEvent e = former;
                if (e.Node != Node.None) e.Table = tables[e.Table];
                if (e.Table != Node.None) events.Add(e);
            }
        }

        public void Begin()
        {
            frame.Tick = agent.World.Ticks;
            frame.Time = agent.World.Now;
            frame.Agent = agent.Id;
            frame.Name = agent.Name;
            frame.Earlier = events.Count;
            List<LevelFrame> levels = frame.LevelList;
            while (levels.Count > agent.Levels.Length) levels.RemoveAt(levels.Count - 1);
            while (levels.Count < agent.Levels.Length) levels.Add(new LevelFrame());
            foreach (Level level in agent.Levels) levels[level.Index].Reset(level.Layout.Name, level.Layout.Index);
        }

        public void Restart(Level level, FrameEvent e)
        {
            frame.LevelList[level.Index].Restarted = true;
            Add(e);
        }

        public void LevelTicks(Level level)
        {
            LevelFrame f = frame.LevelList[level.Index];
            f.Ticked = true;
            f.Held = level.Locks > 0;
            for (int i = 0; i < level.Taken.Length; i++)
            {
                if (level.Taken[i].State != HintState.Neutral) f.HintList.Add(Describe(level.Layout.Exposed[i], level.Taken[i]));
            }
        }

        public void HintChanges(Level level, string name, TakenHint was, TakenHint now)
        {
            FrameHint change = Describe(name, now.State == HintState.Neutral ? was : now);
            change.State = now.State;
            change.Was = was.State;
            frame.LevelList[level.Index].ChangeList.Add(change);
        }

        /// <summary>Completes the frame and hands it to the watcher.</summary>
        public void Finish()
        {
            frame.Status = agent.Status;
            frame.Removed = agent.Removed;
            frame.Preset = agent.Preset;
            foreach (Level level in agent.Levels) FinishLevel(level, frame.LevelList[level.Index]);
            ListOutsideHints();
            frame.EntryList.Clear();
            agent.ListBlackboard(frame.EntryList);
            Exchange(ref events, ref frame.EventList);
            Exchange(ref values, ref frame.ValueList);
            if (agent.Recorder != this) return;
            Taps?.Invoke(frame);
            Watcher?.Invoke(frame);
        }

        private static void Exchange<T>(ref List<T> gathering, ref List<T> shown)
        {
            List<T> spare = shown;
            shown = gathering;
            spare.Clear();
            gathering = spare;
        }

        private static void ListRunning(Level level, Node n, List<int> running)
        {
            running.Add(n.Index);
            for (int i = level.NextRunning(n, 0); i != Node.None; i = level.NextRunning(n, i + 1)) ListRunning(level, n.Children[i], running);
        }

        private void ListOutsideHints()
        {
            frame.OutsideList.Clear();
            for (int i = 0; i < agent.Outside.Length; i++)
            {
                foreach (HintSource source in OutsideSources)
                {
                    var hint = new TakenHint { State = agent.Outside[i].Of(source), Source = source };
                    if (hint.State != HintState.Neutral) frame.OutsideList.Add(Describe(agent.World.Bundle.HintNumbers.Names[i], hint));
                }
            }
        }

        private void FinishLevel(Level level, LevelFrame f)
        {
            f.Status = level.Status;
            level.LeaveRoute();
            if (level.Started) ListRunning(level, level.Layout.Nodes[0], f.RunningList);
            foreach (Outlet outlet in level.Layout.Outlets)
            {
                FrameHint hint = Describe(outlet.Name, level.Sending(outlet));
                hint.To = outlet.To?.Name;
                if (hint.State != HintState.Neutral) f.SendingList.Add(hint);
            }
        }

        private FrameHint Describe(string name, TakenHint taken)
        {
            var hint = new FrameHint { Name = name, State = taken.State, Source = taken.Source, Node = Node.None, Level = Node.None, Agent = Node.None };
            if (!taken.HasSender) return hint;
            Tree tree = agent.World.Bundle.AllTrees[taken.Tree];
            hint.Tree = tree.Name;
            hint.Node = taken.Node;
            Agent sender = taken.Source == HintSource.Commander ? agent.Commander : agent;
            if (sender == null) return hint;
            if (sender != agent) hint.Agent = sender.Id;
            foreach (Level level in sender.Levels)
            {
                if (level.Layout == tree) hint.Level = level.Index;
            }
            return hint;
        }
    }
}
