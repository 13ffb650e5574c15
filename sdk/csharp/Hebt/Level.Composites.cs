namespace Hebt.Internal
{
    // A sequence or a selector keeps a place in its order: for a hinted selector that is
    // rank << RankShift | index, and for the others the index.
    internal sealed partial class Level
    {
        /// <summary>The low bit of a node's first word. The rest holds a place, a count or a time.</summary>
        public const long ChildRunning = 1;
        public const int IndexMask = (1 << RankShift) - 1;

        private const int RankShift = 24, Ranks = 3;

        /// <summary>Whether such a node's first word has the <see cref="ChildRunning"/> bit, and it has no other.</summary>
        public static bool HasChildWord(Op op)
        {
            switch (op)
            {
                case Op.Sequence: case Op.Selector: case Op.ReactiveSequence: case Op.ReactiveSelector:
                case Op.Loop: case Op.UntilSuccess: case Op.Forever: case Op.While:
                case Op.TimedLoop: case Op.Timeout: case Op.Throttle:
                    return true;
                default:
                    return false;
            }
        }

        /// <summary>A child's place in its parent's order.</summary>
        public long PlaceOf(Node child) => child.Parent.Hinted ? Rank(child) << RankShift | child.Place : child.Place;

        // A parallel or a random selector has a bit for each child, in the words after its first.
        public bool HasBit(Node n, int i) => (Words[n.Slot + 1 + (i >> 6)] & 1L << i) != 0;

        public void SetBit(Node n, int i) => Words[n.Slot + 1 + (i >> 6)] |= 1L << i;

        private void ClearBit(Node n, int i) => Words[n.Slot + 1 + (i >> 6)] &= ~(1L << i);

        private void ClearWords(Node n)
        {
            for (int i = n.BitWords; i >= 0; i--) Words[n.Slot + i] = 0;
        }

        private static int Rank(HintState state) => state == HintState.Positive ? 0 : state == HintState.Neutral ? 1 : 2;

        private int Rank(Node child) => Rank(child.Branch == Node.None ? HintState.Neutral : Taken[child.Branch].State);

        /// <summary>The first place in a node's order that is not before the given one, or None.</summary>
        public long Seek(Node n, long place)
        {
            if (!n.Hinted) return place < n.Children.Length ? place : Node.None;
            for (int rank = (int)(place >> RankShift), i = (int)(place & IndexMask); rank < Ranks; rank++, i = 0)
            {
                for (; i < n.Children.Length && (ranksTaken & 1 << rank) != 0; i++)
                {
                    if (Rank(n.Children[i]) == rank) return rank << RankShift | i;
                }
            }
            return Node.None;
        }

        // A sequence or a selector goes on to the next child after the result goOn.
        private Status Series(Node n, bool fresh, Status goOn)
        {
            if (fresh) Words[n.Slot] = Seek(n, 0) << 1;
            do
            {
                long word = Words[n.Slot];
                Status s = Tick(n.Children[word >> 1 & IndexMask], (word & ChildRunning) == 0);
                if (s != goOn)
                {
                    Words[n.Slot] = word | ChildRunning;
                    return s;
                }
                long place = Seek(n, (word >> 1) + 1);
                if (place == Node.None) return goOn;
                Words[n.Slot] = place << 1;
            }
            while (!Layout.Stepwise);
            return Status.Running;
        }

        // It starts from the first child on every tick. Its word has the index of the running one.
        private Status Reactive(Node n, bool fresh, Status goOn)
        {
            long former = fresh ? Node.None : Words[n.Slot] >> 1;
            for (long place = Seek(n, 0); place != Node.None; place = Seek(n, place + 1))
            {
                long i = place & IndexMask;
                Status s = Tick(n.Children[i], i != former);
                if (i == former) former = Node.None;
                if (s == goOn) continue;
                if (former != Node.None) Halt(n.Children[former], Because(n, s));
                Words[n.Slot] = i << 1 | ChildRunning;
                return s;
            }
            return goOn;
        }

        // It keeps its current child's index, and a bit for each child that it has tried.
        private Status RandomSelector(Node n, bool fresh)
        {
            if (fresh) ClearWords(n);
            do
            {
                bool starts = (Words[n.Slot] & ChildRunning) == 0;
                if (starts)
                {
                    int picked = Pick(n);
                    SetBit(n, picked);
                    Words[n.Slot] = (long)picked << 1 | ChildRunning;
                }
                Status s = Tick(n.Children[Words[n.Slot] >> 1], starts);
                if (s != Status.Failure) return s;
                Words[n.Slot] = 0;
                if (TriedAll(n)) return Status.Failure;
            }
            while (!Layout.Stepwise);
            return Status.Running;
        }

        public bool TriedAll(Node n)
        {
            for (int i = 0; i < n.Children.Length; i++)
            {
                if (!HasBit(n, i)) return false;
            }
            return true;
        }

        // Chooses by weight among the untried children of the best rank. There is at least one.
        private int Pick(Node n)
        {
            int best = Ranks, first = 0, candidates = 0;
            double total = 0, sum = 0;
            foreach (Node child in n.Children)
            {
                int rank = Rank(child);
                if (HasBit(n, child.Place) || rank > best) continue;
                if (rank < best)
                {
                    best = rank;
                    first = child.Place;
                    total = candidates = 0;
                }
                candidates++;
                total += child.Written.Weight;
            }
            if (candidates == 1 || total == 0) return first;
            double limit = Minstd.Draw(ref Agent.Generator) * total;
            foreach (Node child in n.Children)
            {
                if (HasBit(n, child.Place) || Rank(child) != best) continue;
                sum += child.Written.Weight;
                if (sum > limit) return child.Place;
            }
            return first; // only if the weights add up to infinity
        }

        // It keeps successes << 32 | failures, and a bit for each child that is running.
        private Status Parallel(Node n, bool fresh)
        {
            if (fresh) ClearWords(n);
            Status result = !fresh && n.Dynamic ? Verdict(n) : Status.Running;
            for (int i = 0; i < n.Children.Length && (result == Status.Running || result == Status.Success && fresh); i++)
            {
                if (!fresh && !HasBit(n, i)) continue;
                Status s = Tick(n.Children[i], fresh);
                if (s == Status.Running)
                {
                    SetBit(n, i);
                    continue;
                }
                ClearBit(n, i);
                if (s == Status.Error) result = s;
                if (result != Status.Running) continue; // after a success in the first tick, only an error counts
                Words[n.Slot] += s == Status.Success ? 1L << 32 : 1;
                result = Verdict(n);
            }
            if (result != Status.Running) Stop(n, Because(n, result));
            return result;
        }

        private Status Verdict(Node n)
        {
            long successes = Words[n.Slot] >> 32, failures = Words[n.Slot] & uint.MaxValue;
            if (failures >= Needed(n, 1) || n.Children.Length - failures < Needed(n, 0)) return Status.Failure;
            return successes >= Needed(n, 0) ? Status.Success : Status.Running;
        }

        private int Needed(Node n, int parameter)
        {
            double count = Number(n, parameter);
            return count < 1 || count > n.Children.Length ? n.Children.Length : (int)count;
        }
    }
}
