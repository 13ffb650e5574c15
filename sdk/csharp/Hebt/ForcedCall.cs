namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>The calls of one action or condition whose result a client has forced, for some agents.</summary>
    internal sealed class ForcedCall
    {
        public readonly HashSet<Agent> Agents = new HashSet<Agent>();
        public Op Op;
        public string Name;
        public Value[] Args; // the first ones

        public bool Fits(Level level, Node n)
        {
            if (n.Op != Op || Args.Length > n.Values.Length || n.Written.TypeName != Name) return false;
            for (int i = 0; i < Args.Length; i++)
            {
                if (level.Arg(n, i) != Args[i]) return false;
            }
            return true;
        }

        public bool SameAs(ForcedCall other)
        {
            if (other.Op != Op || other.Name != Name || other.Args.Length != Args.Length) return false;
            for (int i = 0; i < Args.Length; i++)
            {
                if (!Args[i].Equals(other.Args[i])) return false;
            }
            return true;
        }

        /// <summary>Forces the result for an agent, or with Idle ends that.</summary>
        public void Force(Agent agent, Status result)
        {
            if (Agents.Remove(agent))
            {
                agent.Forced.RemoveAll(forced => forced.Call == this);
                if (agent.Forced.Count == 0) agent.Forced = null;
            }
            if (result == Status.Idle) return;
            Agents.Add(agent);
            (agent.Forced ?? (agent.Forced = new List<ForcedResult>())).Add(new ForcedResult { Call = this, Result = result });
        }

        public void Undo()
        {
            foreach (Agent agent in new List<Agent>(Agents)) Force(agent, Status.Idle);
        }
    }

    internal struct ForcedResult
    {
        public ForcedCall Call;
        public Status Result;
    }
}
