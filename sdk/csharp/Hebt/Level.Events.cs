namespace Hebt.Internal
{
    // Gives a watched agent's events to its recorder.
    internal sealed partial class Level
    {
        public FrameEvent NewEvent(EventKind kind, Node n) =>
            new FrameEvent { Kind = kind, Level = Index, Table = Layout.Index, Node = n.Index, By = Node.None };

        private void RecordStart(Node n)
        {
            recorder.Add(NewEvent(EventKind.Start, n));
            if (!n.Written.Selects) return;
            recorder.Add(NewEvent(EventKind.Order, n));
            for (long place = Seek(n, 0); place != Node.None; place = Seek(n, place + 1)) recorder.Detail(n.Children[place & IndexMask].Index);
        }

        private Recorder RecordStatus(EventKind kind, Node n, Status s)
        {
            FrameEvent e = NewEvent(kind, n);
            e.Status = s;
            return recorder.Add(e);
        }

        private Recorder RecordHalt(EventKind kind, Node n, Reason why)
        {
            FrameEvent e = NewEvent(kind, n);
            e.Cause = why.Cause;
            e.By = why.By;
            return recorder.Add(e);
        }

        private void RecordArgs(Recorder to, Node n)
        {
            for (int i = 0; i < n.Values.Length; i++) to.Detail(Arg(n, i));
        }

        private void RecordCondition(Node n, Status s)
        {
            RecordStatus(EventKind.Condition, n, s);
            if (n.Op == Op.Condition) RecordArgs(recorder, n);
            if (n.Op == Op.Compare) recorder.Detail(Agent.Board[n.Target]).Detail(Arg(n, 1));
        }

        private void RecordSent(EventKind kind, Node n, long word) =>
            recorder.Add(NewEvent(kind, n)).Detail(n.Written.Name).Detail(Spelling.States[(int)SentState(word)]).Detail(n.Written.Other?.Name ?? "");
    }
}
