namespace Hebt.Internal
{
    /// <summary>A hint's state and its sender. All neutral ones are the default.</summary>
    internal struct TakenHint
    {
        public HintState State;
        public HintSource Source;
        public ushort Tree;
        public int Node;

        public bool HasSender => (Source == HintSource.Level || Source == HintSource.Commander) && Node != Internal.Node.None;

        /// <summary>The same hint from that node, or from none if the tree no longer has it.</summary>
        public TakenHint SentBy(Tree tree, int node)
        {
            bool known = tree != null && node < tree.Nodes.Length && tree.Nodes[node].Written.SendsHint;
            return new TakenHint { State = State, Source = Source, Tree = (ushort)(known ? tree.Index : 0), Node = known ? node : Internal.Node.None };
        }
    }

    // Takes and sends hints.
    internal sealed partial class Level
    {
        private const byte OnlyNeutral = 1 << 1;

        private byte ranksTaken; // a bit for each rank that a branch may have

        /// <summary>Packs a state and its sender. It is never 0, which is a word with nothing sent.</summary>
        public static long SentWord(Node n, HintState state) => (long)n.Index << 3 | 4 | (long)state;

        public static HintState SentState(long word) => (HintState)(word & 3);

        public static int Sender(long word) => (int)(word >> 3);

        /// <summary>Works out what follows from the hints taken.</summary>
        public void WeighHints()
        {
            ranksTaken = OnlyNeutral;
            for (int i = 0; i < Taken.Length; i++) ranksTaken |= (byte)(1 << Rank(Taken[i].State));
            route = code.RouteOf(Layout, ranksTaken != OnlyNeutral);
        }

        /// <summary>An outlet's state: that of its first holder, or else the recorded one.</summary>
        public TakenHint Sending(Outlet outlet)
        {
            if (outlet == null) return new TakenHint();
            long word = 0;
            for (int i = 0; word == 0 && i < outlet.Holders.Count; i++) word = Words[outlet.Holders[i].Memory];
            if (word == 0) word = Words[outlet.Index];
            if (SentState(word) == HintState.Neutral) return new TakenHint();
            return new TakenHint { State = SentState(word), Source = HintSource.Level, Tree = (ushort)Layout.Index, Node = Sender(word) };
        }

        // Updates the level's hints, and reports whether any state changed.
        private bool TakeHints()
        {
            bool held = Locks > 0, changed = false;
            if (held && recorder == null) return false;
            for (int i = 0; i < Taken.Length; i++)
            {
                TakenHint offered = Offer(Layout.Exposed[i], Layout.ExposedNumbers[i]);
                if (offered.State != Taken[i].State)
                {
                    changed = true;
                    if (recorder != null && Started) recorder.HintChanges(this, Layout.Exposed[i], Taken[i], offered);
                }
                if (!held) Taken[i] = offered;
            }
            Stale = held;
            if (held || !changed) return false;
            WeighHints();
            return true;
        }

        // The strongest state that is on offer for one of the level's hints.
        private TakenHint Offer(string name, int number)
        {
            Level[] levels = Agent.Levels;
            var outside = new OutsideHint();
            if (!ExposedAbove(name))
            {
                outside = Agent.Outside[number];
                if (outside.Debugger != HintState.Neutral) return new TakenHint { State = outside.Debugger, Source = HintSource.Debugger };
                if (outside.Game != HintState.Neutral) return new TakenHint { State = outside.Game, Source = HintSource.Game };
                TakenHint order = Commanded(name);
                order.Source = HintSource.Commander;
                if (order.State != HintState.Neutral) return order;
            }
            for (int i = levels.Length - 1; i > Index; i--)
            {
                if (!levels[i].Layout.IsOver(Layout)) continue;
                TakenHint sent = levels[i].SendingTo(name, Layout);
                if (sent.State == HintState.Neutral) sent = levels[i].SendingTo(name, null);
                if (sent.State != HintState.Neutral) return sent;
            }
            return outside.Preset == HintState.Neutral ? new TakenHint() : new TakenHint { State = outside.Preset, Source = HintSource.Preset };
        }

        private bool ExposedAbove(string name)
        {
            Level[] levels = Agent.Levels;
            for (int i = Index + 1; i < levels.Length; i++)
            {
                if (levels[i].Status == Status.Running && levels[i].Layout.Exposes.ContainsKey(name)) return true;
            }
            return false;
        }

        private TakenHint Commanded(string name)
        {
            Level sender = Agent.Commander?.Levels[0];
            if (sender == null || sender.Layout.Over.Count == 0) return new TakenHint();
            foreach (Level level in Agent.Levels)
            {
                TakenHint sent = sender.SendingTo(name, level.Layout);
                if (sent.State != HintState.Neutral) return sent;
            }
            return sender.SendingTo(name, null);
        }

        // What is sent to a tree reaches its variants too.
        private TakenHint SendingTo(string name, Tree to)
        {
            TakenHint sent = Sending(Layout.FindOutlet(name, to));
            return sent.State == HintState.Neutral && to?.VariantOf != null ? Sending(Layout.FindOutlet(name, to.VariantOf)) : sent;
        }

        // Tells those who may listen to this level.
        private void SendingChanged()
        {
            for (int i = 0; i < Index; i++) Agent.Levels[i].Stale = true;
            for (int i = 0; Index == 0 && Agent.Squad != null && i < Agent.Squad.Count; i++) Agent.Squad[i].ReconsiderHints();
        }

        private void SendHint(Node n)
        {
            long word = SentWord(n, (HintState)(int)Number(n, 0));
            if (Words[n.Target] != word)
            {
                Words[n.Target] = word;
                SendingChanged();
            }
            if (recorder != null) RecordSent(EventKind.Send, n, word);
        }

        private Status HoldHint(Node n)
        {
            Status holds = n.Condition == null ? Status.Success : Test(n.Condition);
            long word = holds == Status.Success ? SentWord(n, (HintState)(int)Number(n, 0)) : 0;
            if (Words[n.Memory] != word) Hold(n, word);
            return holds == Status.Error ? Status.Error : Status.Running;
        }

        // Sets what a hold_hint holds; 0 is nothing.
        private void Hold(Node n, long word)
        {
            long was = Words[n.Memory];
            Words[n.Memory] = word;
            SendingChanged();
            if (recorder != null && was != 0) RecordSent(EventKind.Release, n, was);
            if (recorder != null && word != 0) RecordSent(EventKind.Send, n, word);
        }

        // Returns the recorded states to neutral.
        private void ClearHints()
        {
            bool changed = false;
            for (int i = 0; i < Layout.Outlets.Count; i++)
            {
                changed |= Words[i] != 0;
                Words[i] = 0;
            }
            if (changed) SendingChanged();
        }
    }
}
