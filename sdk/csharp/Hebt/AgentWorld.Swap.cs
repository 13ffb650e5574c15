namespace Hebt
{
    using System;
    using Hebt.Internal;

    // Swapping in another bundle.
    public sealed partial class AgentWorld
    {
        private BoundBundle waitingSwap;

        /// <summary>
        /// Runs another bundle from now on, with those bindings or else the present ones. A level whose tree is the
        /// same, ids and labels aside, goes on undisturbed. One whose tree has changed is halted, and starts anew.
        /// What had ended stays so, except that an agent that ended with an error runs again if any of its trees has
        /// changed. Blackboards and outside hints are kept. During a tick it is checked at once and made after that tick.
        /// </summary>
        /// <exception cref="HebtException">A name is not bound, or an agent's stack is not possible. Nothing has changed.</exception>
        public void Swap(Bundle bundle, Bindings bindings = null)
        {
            var next = new BoundBundle(bundle, bindings ?? (waitingSwap ?? Code).Bindings);
            foreach (Agent agent in Population)
            {
                if (agent.Removed || pending.Exists(change => change.Agent == agent && change.Trees == null)) continue;
                string fault = bundle.StackFault(PlannedStack(agent));
                if (fault == null) continue;
                throw new HebtException("agent " + Spelling.Quote(agent.Name) + " cannot run in the new bundle: " + fault + "; change its stack or remove it first");
            }
            waitingSwap = next;
            SettleUnlessBusy();
        }

        private static Type StateType(BoundAction action) => action.Create == null ? null : UnmadeAction.Make(action.Create).GetType();

        private void ApplySwap()
        {
            BoundBundle next = waitingSwap;
            int[] same = Bundle.AllTrees.ConvertAll(tree => SameTree(tree, next)).ToArray();
            foreach (Agent agent in Agents())
            {
                for (int i = agent.Levels.Length - 1; i >= 0; i--)
                {
                    if (same[agent.Levels[i].Layout.Index] == Node.None) agent.Levels[i].HaltRoot(EventCause.Stack, agent.Recorder);
                }
            }
            if (pending.Count > 0 || waitingSwap != next) return; // the halted actions asked for more
            Code = next;
            waitingSwap = null;
            foreach (Agent agent in Agents()) agent.Move(same);
        }

        // Returns the index of the tree in which a level of the former one can go on, or None.
        private int SameTree(Tree was, BoundBundle next)
        {
            Tree now = next.Bundle.FindTree(was.Name);
            if (now == null || Fingerprint.Of(now) != Fingerprint.Of(was)) return Node.None;
            for (int i = 0; i < was.States.Count; i++)
            {
                if (StateType(Code.Actions[was.States[i]]) != StateType(next.Actions[now.States[i]])) return Node.None;
            }
            return now.Index;
        }
    }
}
