namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>The forced results and the hints of one client, which end with its connection.</summary>
    internal sealed class Overrides
    {
        private readonly List<ForcedCall> forced = new List<ForcedCall>();
        private readonly Dictionary<string, HashSet<Agent>> hinted = new Dictionary<string, HashSet<Agent>>();

        /// <summary>Forces a result, or with Idle ends that. A call counts once, for however many agents.</summary>
        public void Force(ForcedCall wanted, List<Agent> agents, Status result)
        {
            ForcedCall call = forced.Find(wanted.SameAs);
            if (call == null)
            {
                if (result == Status.Idle) return;
                if (forced.Count == LinkLimits.Forced)
                {
                    throw new HebtException("at most " + Decimals.Format(LinkLimits.Forced) + " results can be forced at once; end some first");
                }
                forced.Add(call = wanted);
            }
            foreach (Agent agent in agents) call.Force(agent, result);
            if (call.Agents.Count == 0) forced.Remove(call);
        }

        public void OwnHint(string name, List<Agent> agents)
        {
            if (!hinted.ContainsKey(name)) hinted[name] = new HashSet<Agent>();
            hinted[name].UnionWith(agents);
        }

        public void DisownHint(string name, List<Agent> agents)
        {
            if (hinted.ContainsKey(name)) hinted[name].ExceptWith(agents);
        }

        public void ForgetRemoved()
        {
            foreach (ForcedCall call in forced) call.Agents.RemoveWhere(agent => agent.Removed);
            forced.RemoveAll(call => call.Agents.Count == 0);
            foreach (HashSet<Agent> agents in hinted.Values) agents.RemoveWhere(agent => agent.Removed);
        }

        public void Undo()
        {
            foreach (ForcedCall call in forced) call.Undo();
            foreach (KeyValuePair<string, HashSet<Agent>> hint in hinted)
            {
                foreach (Agent agent in hint.Value)
                {
                    // After a swap, the hint may be one that no tree exposes.
                    if (agent.Hint(hint.Key, HintSource.Debugger) != HintState.Neutral) agent.SetHint(hint.Key, HintState.Neutral, HintSource.Debugger);
                }
            }
        }
    }
}
