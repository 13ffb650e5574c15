namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>What one client has been told of a world's agents.</summary>
    internal sealed class KnownAgents
    {
        private readonly Dictionary<int, Known> known = new Dictionary<int, Known>();
        private readonly AgentWorld world;
        private long changes = -1;

        public KnownAgents(AgentWorld world)
        {
            this.world = world;
        }

        public bool MayDiffer => changes != world.AgentChanges;

        /// <summary>Gives the messages that bring the client up to date.</summary>
        public void Tell(Action<string> send)
        {
            changes = world.AgentChanges;
            var gone = new List<int>();
            foreach (KeyValuePair<int, Known> entry in known)
            {
                if (entry.Value.Agent.Removed && world.FindAgent(entry.Key) == null) gone.Add(entry.Key);
            }
            gone.Sort();
            foreach (int id in gone) known.Remove(id);
            var changed = new List<Agent>();
            foreach (Agent agent in world.Population)
            {
                Known was;
                if (agent.Removed || known.TryGetValue(agent.Id, out was) && was.Describes(agent)) continue;
                known[agent.Id] = new Known { Agent = agent, Stack = agent.Stack(), Status = agent.Status, Error = agent.Error };
                changed.Add(agent);
            }
            for (int from = 0; from < changed.Count || gone.Count > 0; from += LinkLimits.AgentsInNotice)
            {
                send(LinkNotices.Agents(changed.GetRange(from, Math.Min(changed.Count - from, LinkLimits.AgentsInNotice)), gone));
                gone.Clear();
            }
        }

        private struct Known
        {
            public Agent Agent;
            public string[] Stack;
            public Status Status;
            public NodeError Error;

            public bool Describes(Agent agent)
            {
                if (agent != Agent || agent.Status != Status || agent.Error != Error || agent.Levels.Length != Stack.Length) return false;
                for (int i = 0; i < Stack.Length; i++)
                {
                    if (agent.Levels[i].Layout.Name != Stack[i]) return false;
                }
                return true;
            }
        }
    }
}
