namespace Hebt.Internal
{
    // Halts nodes.
    internal sealed partial class Level
    {
        /// <summary>The index of a running node's first running child from that index on, or None.</summary>
        public int NextRunning(Node n, int from)
        {
            if (n.Op == Op.Parallel)
            {
                while (from < n.Children.Length && !HasBit(n, from)) from++;
                return from < n.Children.Length ? from : Node.None;
            }
            int only = 0;
            if (HasChildWord(n.Op) || n.Op == Op.RandomSelector)
            {
                if ((Words[n.Slot] & ChildRunning) == 0) return Node.None;
                if (n.Children.Length > 1) only = (int)(Words[n.Slot] >> 1 & IndexMask);
            }
            return only < from || only >= n.Children.Length ? Node.None : only;
        }

        // The reason for the halts that a node's result brings about.
        private static Reason Because(Node n, Status result) =>
            new Reason { Cause = result == Status.Error ? EventCause.Error : EventCause.Node, By = n.Index };

        private void Halt(Node n, Reason why)
        {
            if (recorder != null) RecordHalt(EventKind.Halt, n, why);
            Stop(n, why);
        }

        // Undoes what a running node has going, and halts its running children.
        private void Stop(Node n, Reason why)
        {
            switch (n.Op)
            {
                case Op.Action: HaltAction(n, why); return;
                case Op.HoldHint: Hold(n, 0); break;
                case Op.Throttle: Words[n.Memory] = 0; break;
                case Op.Uninterruptible: Locks--; break;
            }
            for (int i = NextRunning(n, 0); i != Node.None; i = NextRunning(n, i + 1)) Halt(n.Children[i], why);
        }

        private struct Reason
        {
            public EventCause Cause;
            public int By;
        }
    }
}
