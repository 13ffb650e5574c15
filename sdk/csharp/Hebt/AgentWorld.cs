namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>Agents that share a bundle, a clock and their broadcasts. It belongs to one thread at a time.</summary>
    public sealed partial class AgentWorld
    {
        internal readonly List<Agent> Population = new List<Agent>(); // by id; removed ones linger until the next tick
        internal BoundBundle Code;
        internal long AgentChanges; // rises when an agent may have come, gone, or changed its stack or status

        private readonly List<Change> pending = new List<Change>();
        private readonly List<Agent> failures = new List<Agent>();
        private readonly Roster roster = new Roster();
        private int nextId, generator;
        private int ticking; // the place in the roster
        private bool busy; // the game's code may be on the call stack, so changes wait

        /// <summary>Makes an empty world. The seed, which must not be negative, decides every random draw.</summary>
        /// <exception cref="UnboundException">The bundle uses actions or conditions that are not bound.</exception>
        public AgentWorld(Bundle bundle, Bindings bindings, long seed = 0)
        {
            if (seed < 0) throw new HebtException("the seed " + Decimals.Format(seed) + " is negative; use 0 or more");
            Code = new BoundBundle(bundle, bindings);
            generator = Minstd.Seeded(seed);
        }

        /// <summary>Raised for each agent that ended with an error, once every agent has had that tick.</summary>
        public event Action<Agent> Failed;

        /// <summary>The bundle that the world runs.</summary>
        public Bundle Bundle => Code.Bundle;

        /// <summary>The number of ticks done, which is the number of the one in progress.</summary>
        public long Ticks { get; private set; }

        /// <summary>The clock, in microseconds. It stands still during a tick.</summary>
        public long Now { get; private set; }

        /// <summary>Makes an agent with a stack of trees, base first. It starts at the next tick. The name need not be unique.</summary>
        /// <exception cref="HebtException">Those trees cannot be a stack.</exception>
        public Agent NewAgent(string name, params string[] stack)
        {
            Tree[] trees = CheckStack(stack);
            generator = Minstd.Spawn(generator);
            var agent = new Agent(this, nextId++, name, generator);
            agent.Restack(trees, null);
            Admit(agent);
            return agent;
        }

        /// <summary>The agents in the order in which they tick, ended ones included.</summary>
        public Agent[] Agents()
        {
            List<Agent> present = Population.FindAll(agent => !agent.Removed);
            present.Sort((a, b) => a.Depth != b.Depth ? a.Depth - b.Depth : a.Id - b.Id);
            return present.ToArray();
        }

        /// <summary>
        /// Ticks every agent that has not ended, then advances the clock by that many seconds. Changes of stack
        /// and removals that were asked for during the tick follow. Called from within a tick, it does nothing.
        /// </summary>
        public void Tick(double seconds)
        {
            if (busy) return;
            busy = true;
            try
            {
                roster.Update(Population);
                for (ticking = 0; ticking < roster.Count; ticking++)
                {
                    try
                    {
                        TickRemaining();
                    }
                    catch (Exception thrown)
                    {
                        if (!roster.Agents[ticking].Recover(thrown)) throw;
                    }
                }
                Ticks++;
                Now = Math.Min(Now + Math.Max(Clock.Microseconds(seconds), 0), Clock.Longest);
                ReportFailures();
                Settle();
            }
            finally
            {
                busy = false;
            }
        }

        internal bool Busy => busy;

        internal void Reorder()
        {
            AgentChanges++;
            roster.Invalidate(Population.Count);
        }

        /// <summary>The agent with that id, or null if it has left or never was.</summary>
        internal Agent FindAgent(long id)
        {
            for (int i = PlaceAfter(id) - 1; i >= 0 && Population[i].Id == id; i--)
            {
                if (!Population[i].Removed) return Population[i];
            }
            return null;
        }

        internal void NoteFailure(Agent agent) => failures.Add(agent);

        internal Tree[] CheckStack(string[] stack)
        {
            waitingSwap?.Bundle.Stack(stack);
            return Bundle.Stack(stack);
        }

        /// <summary>An agent's stack as it will be after the pending changes.</summary>
        internal string[] PlannedStack(Agent agent)
        {
            Tree[] trees = pending.FindLast(change => change.Agent == agent && change.Trees != null).Trees;
            return trees == null ? agent.Stack() : Array.ConvertAll(trees, tree => tree.Name);
        }

        internal void Request(Change change)
        {
            pending.Add(change);
            SettleUnlessBusy();
        }

        private void Admit(Agent agent)
        {
            Population.Insert(PlaceAfter(agent.Id), agent);
            Reorder();
        }

        private int PlaceAfter(long id)
        {
            int low = 0, high = Population.Count;
            while (low < high)
            {
                int middle = (low + high) / 2;
                if (Population[middle].Id > id) high = middle;
                else low = middle + 1;
            }
            return low;
        }

        // It has no try block, which would keep its variables out of registers.
        private void TickRemaining()
        {
            Agent[] agents = roster.Agents;
            for (int i = ticking, count = roster.Count; i < count; i++)
            {
                ticking = i;
                if (agents[i].Status == Status.Running) agents[i].Tick();
            }
        }

        private void ReportFailures()
        {
            while (failures.Count > 0)
            {
                Agent agent = failures[0];
                failures.RemoveAt(0);
                Failed?.Invoke(agent);
            }
        }

        private void SettleUnlessBusy()
        {
            if (busy) return;
            busy = true;
            try
            {
                Settle();
            }
            finally
            {
                busy = false;
            }
        }

        private void Settle()
        {
            while (pending.Count > 0 || waitingSwap != null)
            {
                if (pending.Count > 0) ApplyPending();
                else ApplySwap();
            }
        }

        // It also applies what the halted actions ask for meanwhile.
        private void ApplyPending()
        {
            int done = 0;
            try
            {
                while (done < pending.Count) pending[done++].Apply();
            }
            finally
            {
                pending.RemoveRange(0, done);
            }
        }
    }
}
