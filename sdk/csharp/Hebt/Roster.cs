namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>A world's agents in ticking order: by how many commanders stand above them, and then by id.</summary>
    internal sealed class Roster
    {
        public Agent[] Agents = Array.Empty<Agent>();
        public int Count;

        private int[] starts = Array.Empty<int>(); // of each depth in Agents
        private bool stale;

        /// <summary>Makes room now, so that a tick need not. The present order lasts until the next update.</summary>
        public void Invalidate(int population)
        {
            stale = true;
            if (population <= Agents.Length) return;
            Array.Resize(ref Agents, 2 * population);
            starts = new int[2 * population + 1];
        }

        /// <summary>Drops the removed agents from the population, and orders the others.</summary>
        public void Update(List<Agent> population)
        {
            if (!stale) return;
            stale = false;
            Array.Clear(Agents, 0, Agents.Length);
            Array.Clear(starts, 0, starts.Length);
            Count = 0;
            for (int i = 0; i < population.Count; i++)
            {
                if (population[i].Removed) continue;
                starts[population[i].Depth + 1]++;
                population[Count++] = population[i];
            }
            population.RemoveRange(Count, population.Count - Count);
            for (int depth = 1; depth < Count; depth++) starts[depth] += starts[depth - 1];
            foreach (Agent agent in population) Agents[starts[agent.Depth]++] = agent;
        }
    }
}
