namespace Hebt.Internal
{
    // A decorator that can be running while its child is idle has a word: the ChildRunning bit,
    // under a count or its start time. The others are running just when their child is.
    internal sealed partial class Level
    {
        /// <summary>A memory holds a time plus this, so that 0 is never. A restored time may be negative.</summary>
        public const long MemoryBase = 2 * Clock.Longest;

        private Status TickChild(Node n)
        {
            Status s = Tick(n.Children[0], (Words[n.Slot] & ChildRunning) == 0);
            Words[n.Slot] = Words[n.Slot] & ~ChildRunning | (s == Status.Running ? ChildRunning : 0);
            return s;
        }

        // Ends a node without ticking what it runs.
        private Status End(Node n, bool fresh, Status result)
        {
            if (!fresh) Stop(n, Because(n, result));
            return result;
        }

        // A loop or an until_success runs the child again after the result again, up to a limit.
        private Status Repeat(Node n, bool fresh, Status again)
        {
            if (fresh) Words[n.Slot] = 0;
            Status s = TickChild(n);
            if (s != again) return s;
            Words[n.Slot] += 1 << 1;
            double limit = Number(n, 0);
            return limit > 0 && Words[n.Slot] >> 1 >= limit ? s : Status.Running;
        }

        private Status Forever(Node n, bool fresh)
        {
            if (fresh) Words[n.Slot] = 0;
            return TickChild(n) == Status.Error ? Status.Error : Status.Running;
        }

        private Status While(Node n, bool fresh)
        {
            Status s = Test(n.Condition);
            if (s != Status.Success) return End(n, fresh, Turn(s, Status.Failure, Status.Success));
            if (fresh) Words[n.Slot] = 0;
            return Turn(TickChild(n), Status.Success, Status.Running);
        }

        private Status OnlyIf(Node n, bool fresh, Status allowed) =>
            allowed == Status.Success ? Tick(n.Children[0], fresh) : End(n, fresh, allowed);

        // A timed_loop and a timeout differ in what the end of the time and the child's success give.
        private Status Timed(Node n, bool fresh, Status whenOver, Status onSuccess)
        {
            if (fresh) Words[n.Slot] = Now << 1;
            if (Now - (Words[n.Slot] >> 1) >= Clock.Microseconds(Number(n, 0))) return End(n, fresh, whenOver);
            return Turn(TickChild(n), Status.Success, onSuccess);
        }

        // Whether the time in the node's memory is less than its seconds ago.
        private bool Recent(Node n) => Words[n.Memory] != 0 && Now - (Words[n.Memory] - MemoryBase) < Clock.Microseconds(Number(n, 0));

        private Status RememberSuccess(Node n, bool fresh, bool allowed)
        {
            Status s = OnlyIf(n, fresh, Truth(allowed));
            if (s == Status.Success) Words[n.Memory] = Now + MemoryBase;
            return s;
        }

        private Status Throttle(Node n, bool fresh)
        {
            if (fresh) Words[n.Slot] = 0;
            if (Recent(n)) return Status.Running;
            Words[n.Memory] = Now + MemoryBase;
            return TickChild(n);
        }

        private Status Uninterruptible(Node n, bool fresh)
        {
            if (fresh) Locks++;
            Status s = Tick(n.Children[0], fresh);
            if (s != Status.Running) Locks--;
            return s;
        }
    }
}
