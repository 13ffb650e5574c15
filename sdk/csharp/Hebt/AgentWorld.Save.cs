namespace Hebt
{
    using System;
    using Hebt.Internal;

    // Save games.
    public sealed partial class AgentWorld
    {
        private const string ClockFormat = "hebt-clock";

        /// <summary>Saves the tick count, the time and what decides the next agent's id and draws.</summary>
        /// <exception cref="HebtException">A tick is in progress.</exception>
        public string SaveClock()
        {
            CheckBetweenTicks("save the clock");
            return SavedState.End(SavedState.Begin(ClockFormat)
                .Key("ticks").Whole(Ticks).Key("now").Whole(Now).Key("generator").Whole(generator).Key("next").Whole(nextId));
        }

        /// <summary>Restores what <see cref="SaveClock"/> saved. Call it before there are any agents.</summary>
        /// <exception cref="LoadException">The state is damaged or too new. Nothing has changed.</exception>
        public void RestoreClock(string state)
        {
            CheckBetweenTicks("restore the clock");
            if (Population.Exists(agent => !agent.Removed)) throw new HebtException("the world has agents; restore its clock first");
            long[] saved = SavedState.Read(state, ClockFormat, json => new[]
            {
                json.Whole("ticks", 0, Clock.Longest), json.Whole("now", 0, Clock.Longest),
                json.Whole("generator", 1, Minstd.Modulus - 1), json.Whole("next", 0, int.MaxValue - 1),
            });
            Ticks = saved[0];
            Now = saved[1];
            generator = (int)saved[2];
            nextId = (int)saved[3];
        }

        /// <summary>
        /// Makes a new agent that goes on as the saved one would have. It keeps its id unless another agent has that.
        /// Give it its data, its commander and its watcher again before the next tick.
        /// </summary>
        /// <exception cref="LoadException">The state is damaged, too new, or from another version of a tree. Nothing has changed.</exception>
        public Agent RestoreAgent(string state)
        {
            Agent agent = SavedState.Read(state, AgentSaver.Format, ReadAgent);
            nextId = Math.Max(nextId, agent.Id + 1);
            Admit(agent);
            return agent;
        }

        internal void CheckBetweenTicks(string what)
        {
            if (busy) throw new HebtException("cannot " + what + " during a tick or a halt; do it between ticks");
        }

        private Agent ReadAgent(JsonObject json)
        {
            JsonObject[] levels = json.Objects("levels");
            string[] stack = Array.ConvertAll(levels, level => level.Text("tree"));
            string fault = Bundle.StackFault(stack) ?? waitingSwap?.Bundle.StackFault(stack);
            if (fault != null) throw new LoadException("the saved agent cannot run in this bundle: " + fault);
            int id = (int)json.Whole("id", 0, int.MaxValue - 2);
            var agent = new Agent(this, FindAgent(id) != null ? nextId : id, json.Text("name"), (int)json.Whole("generator", 1, Minstd.Modulus - 1));
            agent.Restack(Bundle.Stack(stack), null);
            agent.Restore(json);
            foreach (Level level in agent.Levels) new LevelRestorer(level, levels[level.Index]).Restore();
            return agent;
        }
    }
}
