namespace Hebt.Internal
{
    using System.Collections.Generic;

    // The interpreter, which walks the tree, and its leaves.
    internal sealed partial class Level
    {
        public Value Arg(Node n, int i) => n.Dynamic ? Args[n.ArgsAt + i] : n.Values[i];

        private double Number(Node n, int i) => n.Dynamic ? Args[n.ArgsAt + i].Number : n.Values[i].Number;

        private static Status Truth(bool b) => b ? Status.Success : Status.Failure;

        private static Status Turn(Status s, Status from, Status to) => s == from ? to : s;

        private static Status Inverted(Status s) => s == Status.Success ? Status.Failure : Turn(s, Status.Failure, Status.Success);

        // A node's parent knows whether it is idle, and says so with fresh.
        // Unless the result is Running, nothing beneath the node is running afterwards.
        private Status Tick(Node n, bool fresh)
        {
            if (recorder != null && fresh) RecordStart(n);
            Status s = n.Dynamic && !Resolve(n) ? End(n, fresh, Status.Error) : Behave(n, fresh);
            if (recorder != null) RecordStatus(EventKind.Result, n, s);
            return s;
        }

        private Status Behave(Node n, bool fresh)
        {
            switch (n.Op)
            {
                case Op.Action: return Act(n, fresh);
                case Op.Sequence: return Series(n, fresh, Status.Success);
                case Op.Selector: return Series(n, fresh, Status.Failure);
                case Op.RandomSelector: return RandomSelector(n, fresh);
                case Op.ReactiveSequence: return Reactive(n, fresh, Status.Success);
                case Op.ReactiveSelector: return Reactive(n, fresh, Status.Failure);
                case Op.Parallel: return Parallel(n, fresh);

                case Op.Loop: return Repeat(n, fresh, Status.Success);
                case Op.UntilSuccess: return Repeat(n, fresh, Status.Failure);
                case Op.Forever: return Forever(n, fresh);
                case Op.While: return While(n, fresh);
                case Op.If: return OnlyIf(n, fresh, Test(n.Condition));
                case Op.TimedLoop: return Timed(n, fresh, Status.Success, Status.Running);
                case Op.Timeout: return Timed(n, fresh, Status.Failure, Status.Success);
                case Op.Cooldown: return RememberSuccess(n, fresh, !Recent(n));
                case Op.Once: return RememberSuccess(n, fresh, Words[n.Memory] == 0);
                case Op.Throttle: return Throttle(n, fresh);
                case Op.Uninterruptible: return Uninterruptible(n, fresh);
                case Op.Invert: return Inverted(Tick(n.Children[0], fresh));
                case Op.IgnoreFailure: return Turn(Tick(n.Children[0], fresh), Status.Failure, Status.Success);
                case Op.ForceFailure: return Turn(Tick(n.Children[0], fresh), Status.Success, Status.Failure);
                case Op.Subtree: return Tick(n.Children[0], fresh);

                case Op.Check: return Test(n.Condition);
                case Op.Assert: return Turn(Test(n.Condition), Status.Success, Status.Running);
                case Op.WaitUntil: return Turn(Test(n.Condition), Status.Failure, Status.Running);
                case Op.HoldHint: return HoldHint(n);
                case Op.Wait: return Wait(n, fresh);
                case Op.Fail: return Status.Failure;
                default: return ActAtOnce(n);
            }
        }

        // Kept out of Behave, whose frame is on the call stack once for each level of nesting.
        private Status ActAtOnce(Node n)
        {
            switch (n.Op)
            {
                case Op.Add:
                    Value was = Agent.Board[n.Target];
                    if (was.Kind != ValueKind.Number && !was.IsNone) return Status.Failure;
                    Write(Agent, n, was.Number + Number(n, 0));
                    break;
                case Op.Set: Write(Agent, n, Arg(n, 0)); break;
                case Op.Broadcast: Broadcast(n); break;
                case Op.SendHint: SendHint(n); break;
                case Op.ClearHints: ClearHints(); break;
            }
            return Status.Success;
        }

        // It keeps its start, and the generator's state after its draw or 0 if it drew nothing.
        private Status Wait(Node n, bool fresh)
        {
            double seconds = Number(n, 0), spread = Number(n, 1);
            if (fresh)
            {
                if (spread != 0) Minstd.Draw(ref Agent.Generator);
                Words[n.Slot] = Now;
                Words[n.Slot + 1] = spread != 0 ? Agent.Generator : 0;
            }
            if (Words[n.Slot + 1] != 0)
            {
                double u = (double)Words[n.Slot + 1] / Minstd.Modulus;
                seconds += (double)((2 * u - 1) * spread);
            }
            return Now - Words[n.Slot] >= Clock.Microseconds(seconds) ? Status.Success : Status.Running;
        }

        // Sets the node's key on an agent's blackboard, which for a broadcast is another agent's.
        private void Write(Agent to, Node n, Value v)
        {
            Value was = to.Board[n.Target];
            if (was == v || to.Removed) return;
            to.Board[n.Target] = v;
            if (to.Recorder == null) return;
            FrameEvent e = to == Agent ? NewEvent(EventKind.Blackboard, n) : FrameEvent.WriteFromOutside(EventCause.Broadcast, Agent.Id);
            to.RecordWrite(e, n.Written.Name, was, v);
        }

        private void Broadcast(Node n)
        {
            Value v = Arg(n, 0).Bool ? Arg(n, 0) : Value.None;
            var audience = (Audience)(int)Number(n, 1);
            Agent commander = Agent.Commander;
            if (audience == Audience.All) Tell(Agent.World.Population, n, v);
            if (audience == Audience.Commander && commander != null) Write(commander, n, v);
            if (audience == Audience.Squad)
            {
                Tell(Agent.Squad, n, v);
                Tell(commander?.Squad, n, v);
            }
            if (Arg(n, 2).Bool) Write(Agent, n, v);
        }

        private void Tell(List<Agent> agents, Node n, Value v)
        {
            for (int i = 0; agents != null && i < agents.Count; i++)
            {
                if (agents[i] != Agent) Write(agents[i], n, v);
            }
        }

        // Fills in a dynamic node's arguments. If one is bad it changes none,
        // so that an action is halted with the arguments of its last tick.
        private bool Resolve(Node n)
        {
            for (int i = 0; i < n.Arguments.Length; i++)
            {
                if (n.Arguments[i].From == Origin.Settled || !Fetch(n, i).IsNone) continue;
                Parameter p = n.Written.Parameters[i];
                Fail(n, "its parameter \"" + p.Name + "\" needs $" + n.Written.References[i] + " to be " + p.Wants + ", and has no default");
                return false;
            }
            for (int i = 0; i < n.Arguments.Length; i++) Args[n.ArgsAt + i] = Fetch(n, i);
            return true;
        }

        private Value Fetch(Node n, int i)
        {
            switch (n.Arguments[i].From)
            {
                case Origin.Settled: return n.Arguments[i].Value;
                case Origin.Board: return n.Written.Settle(i, Agent.Board[n.Arguments[i].At]);
                case Origin.Subtree: return n.Written.Settle(i, Args[n.Arguments[i].At]);
                default: return n.Written.Settle(i, n.Arguments[i].Value);
            }
        }
    }
}
