namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>One character: a stack of trees, a blackboard and its outside hints.</summary>
    public sealed partial class Agent
    {
        /// <summary>The game's own, such as the character that the agent drives.</summary>
        public object Data;

        internal Level[] Levels = Array.Empty<Level>();
        internal Recorder Recorder;
        internal OutsideHint[] Outside; // by the bundle's hint numbers
        internal List<Agent> Squad; // those that it commands, or null
        internal int Generator;
        internal int Depth; // how many commanders stand above it
        internal List<ForcedResult> Forced; // by the link, oldest first, or null

        private Status status;

        internal Agent(AgentWorld world, int id, string name, int generator)
        {
            World = world;
            Id = id;
            Name = name ?? "";
            Generator = generator;
            Status = Status.Running;
            MakeRoom(world.Bundle);
        }

        /// <summary>Its number in its world, counted from 0 in the order made.</summary>
        public int Id { get; }

        /// <summary>The name that it was made with.</summary>
        public string Name { get; }

        /// <summary>Its world.</summary>
        public AgentWorld World { get; }

        /// <summary>Running until every level has ended, and then the base tree's result, or Error. Idle if it was removed before that.</summary>
        public Status Status
        {
            get { return status; }
            internal set
            {
                status = value;
                World.AgentChanges++;
            }
        }

        /// <summary>Why it ended with Error, or null.</summary>
        public NodeError Error { get; internal set; }

        /// <summary>Whether it has left its world.</summary>
        public bool Removed { get; private set; }

        /// <summary>The agent that commands it, or null.</summary>
        public Agent Commander { get; private set; }

        /// <summary>The agents that it commands.</summary>
        public Agent[] Members() => Squad?.ToArray() ?? Array.Empty<Agent>();

        /// <summary>
        /// Has the watcher called with a frame after each of the agent's ticks; null ends that. The frame is
        /// used again once the watcher returns. Watching makes ticks slower, and changes nothing else.
        /// </summary>
        public void Watch(Action<Frame> watcher) => Record(watcher, Recorder?.Taps);

        /// <summary>Gives an outside hint. It lasts, across changes of stack, until that source sets it to neutral.</summary>
        /// <exception cref="HebtException">No tree exposes the name, or the source is neither Game nor Debugger.</exception>
        public void SetHint(string name, HintState state, HintSource source = HintSource.Game)
        {
            int number = numbering.HintNumbers.Find(name);
            if (source != HintSource.Game && source != HintSource.Debugger) throw new HebtException("only the game and the debugger set hints");
            if (state > HintState.Negative) throw new HebtException("hint " + Spelling.Quote(name) + " must be neutral, positive or negative");
            if (number < 0) throw new HebtException("no tree of the bundle exposes the hint " + Spelling.Quote(name));
            if (Outside[number].Of(source) == state) return;
            if (source == HintSource.Game) Outside[number].Game = state;
            else Outside[number].Debugger = state;
            ReconsiderHints();
        }

        /// <summary>The state that the game, the debugger or the preset has given a hint.</summary>
        public HintState Hint(string name, HintSource source = HintSource.Game)
        {
            int number = numbering.HintNumbers.Find(name);
            return number < 0 ? HintState.Neutral : Outside[number].Of(source);
        }

        /// <summary>Puts it under a commander, in place of any that it had; null frees it.</summary>
        /// <exception cref="HebtException">That would make a cycle of command, or one of them is not in this world.</exception>
        public void SetCommander(Agent commander)
        {
            CheckPresent();
            commander?.CheckPresent();
            for (Agent above = commander; above != null; above = above.Commander)
            {
                if (above != this && above.World == World) continue;
                throw new HebtException(Spelling.Quote(commander.Name) + " cannot command " + Spelling.Quote(Name)
                    + (above == this ? ": that would make a cycle of command" : ", who is in another world"));
            }
            Follow(commander);
        }

        /// <summary>Halts it and takes it out of its world. Its members lose their commander. During a tick it takes effect after that tick.</summary>
        public void Remove()
        {
            if (!Removed) World.Request(new Change { Agent = this });
        }

        /// <summary>Adds a watcher beside the game's own.</summary>
        internal void Tap(Action<Frame> tap) => Record(Recorder?.Watcher, Recorder?.Taps + tap);

        internal void Untap(Action<Frame> tap) => Record(Recorder?.Watcher, Recorder?.Taps - tap);

        internal void ReconsiderHints()
        {
            foreach (Level level in Levels) level.Stale = true;
        }

        internal void Tick()
        {
            Recorder recorder = Recorder;
            recorder?.Begin();
            Level[] levels = Levels;
            bool running = false;
            // An error can be waiting from a halt that threw between ticks.
            for (int i = levels.Length - 1; i >= 0 && Error == null; i--)
            {
                Level level = levels[i];
                if (level.Status != Status.Running) continue;
                level.TickRoot(recorder);
                running |= level.Status == Status.Running;
            }
            if (Error != null) EndWithError(recorder);
            else if (!running) Status = levels[0].Status;
            recorder?.Finish();
        }

        /// <summary>Ends the tick in which the game's code threw. It returns false if the exception came from elsewhere.</summary>
        internal bool Recover(Exception thrown)
        {
            Level level = CallingLevel();
            if (level == null) return false;
            level.Recover(thrown);
            EndWithError(null);
            return true;
        }

        internal void Leave()
        {
            Recorder recorder = Recorder;
            End(Status.Idle, EventCause.Removed, recorder);
            Removed = true;
            Follow(null);
            foreach (Agent member in Members()) member.Follow(null);
            recorder?.Begin();
            recorder?.Finish();
        }

        private void Record(Action<Frame> watcher, Action<Frame> taps)
        {
            Recorder = watcher == null && taps == null ? null : Recorder ?? new Recorder(this);
            if (Recorder == null) return;
            Recorder.Watcher = watcher;
            Recorder.Taps = taps;
        }

        private void CheckPresent()
        {
            if (Removed) throw new HebtException("agent " + Spelling.Quote(Name) + " has been removed from its world");
        }

        // The level for whose node the game's code is being called, if any.
        private Level CallingLevel()
        {
            foreach (Level level in Levels)
            {
                if (level.At != Node.None) return level;
            }
            return null;
        }

        private void EndWithError(Recorder recorder)
        {
            End(Status.Error, EventCause.Error, recorder);
            World.NoteFailure(this);
        }

        private void End(Status result, EventCause cause, Recorder recorder)
        {
            for (int i = Levels.Length - 1; i >= 0; i--)
            {
                Levels[i].HaltRoot(cause, recorder);
                if (Levels[i].Status == Status.Running) Levels[i].Status = result;
            }
            if (Status == Status.Running) Status = result;
        }

        private void Follow(Agent commander)
        {
            Commander?.Squad.Remove(this);
            Commander = commander;
            if (commander != null) (commander.Squad ?? (commander.Squad = new List<Agent>())).Add(this);
            var beneath = new List<Agent> { this };
            for (int i = 0; i < beneath.Count; i++)
            {
                beneath[i].Depth = beneath[i].Commander?.Depth + 1 ?? 0;
                if (beneath[i].Squad != null) beneath.AddRange(beneath[i].Squad);
            }
            ReconsiderHints();
            World.Reorder();
        }
    }
}
