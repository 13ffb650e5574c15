namespace Hebt.Internal
{
    using System;

    // The interpreter's calls into the game's code. Each catches for itself, so that an
    // exception is an ordinary error to the nodes above, which halt what they run.
    internal sealed partial class Level
    {
        private Status Act(Node n, bool fresh)
        {
            if (Agent.Error != null) return End(n, fresh, Status.Error); // a halt threw earlier in this tick
            Status forced = Agent.Forced == null ? Status.Idle : ForcedResultOf(n);
            if (forced != Status.Idle)
            {
                if (!fresh) HaltAction(n, Because(n, forced));
                return EndAction(n, forced);
            }
            BoundAction action = code.Actions[n.Target];
            Status s = Status.Error;
            At = n.Index;
            try
            {
                if (fresh) action.Start?.Invoke(this);
                if (Agent.Error == null) s = action.Tick(this);
            }
            catch (Exception thrown)
            {
                Threw(thrown);
            }
            At = Node.None;
            return EndAction(n, s);
        }

        private Status EndAction(Node n, Status s)
        {
            if (s == Status.Idle || s > Status.Error) s = Fail(n, "the action returned the status " + (s == Status.Idle ? "idle" : Decimals.Format((long)s)));
            if (s == Status.Error) Fail(n, NoReason);
            if (recorder != null) RecordArgs(RecordStatus(EventKind.Action, n, s), n);
            if (Agent.Error == null) return s;
            if (s == Status.Running) HaltAction(n, Because(n, Status.Error)); // it called Abort, and went on
            return Status.Error;
        }

        private void HaltAction(Node n, Reason why)
        {
            if (recorder != null) RecordArgs(RecordHalt(EventKind.ActionHalt, n, why), n);
            Action<Call> halt = code.Actions[n.Target].Halt;
            if (halt == null) return;
            At = n.Index;
            try
            {
                halt(this);
            }
            catch (Exception thrown)
            {
                Threw(thrown);
            }
            At = Node.None;
        }

        private Status Ask(Node n)
        {
            Status forced = Agent.Forced == null ? Status.Idle : ForcedResultOf(n);
            if (forced != Status.Idle) return Agent.Error != null ? Status.Error : forced;
            bool answer = false;
            At = n.Index;
            try
            {
                answer = code.Conditions[n.Target](this);
            }
            catch (Exception thrown)
            {
                Threw(thrown);
            }
            At = Node.None;
            return Agent.Error != null ? Status.Error : Truth(answer);
        }

        // Of those that fit, the one with the most arguments wins, and then the newest. Idle is none.
        private Status ForcedResultOf(Node n)
        {
            Status result = Status.Idle;
            int most = 0;
            foreach (ForcedResult forced in Agent.Forced)
            {
                if (forced.Call.Args.Length < most || !forced.Call.Fits(this, n)) continue;
                most = forced.Call.Args.Length;
                result = forced.Result;
            }
            return result;
        }

        private void Threw(Exception thrown) => Fail(Layout.Nodes[At], "the game's code threw: " + thrown.Message, thrown);
    }
}
