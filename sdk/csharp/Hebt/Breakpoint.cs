namespace Hebt.Internal
{
    using System;

    /// <summary>Holds the agents on some events of a node, or on a change of a hint.</summary>
    internal sealed class Breakpoint
    {
        private static readonly string[] Words = { "start", "success", "failure", "halt" };

        public readonly string Hint;

        private readonly string tree, node, unknown;
        private readonly bool onStart, onSuccess, onFailure, onHalt;

        public Breakpoint(JsonObject json)
        {
            Hint = json.Text("hint");
            tree = json.Text("tree");
            node = json.Text("node");
            string[] on = json.Texts("on");
            unknown = Array.Find(on, word => Array.IndexOf(Words, word) < 0);
            onStart = Array.IndexOf(on, "start") >= 0;
            onSuccess = Array.IndexOf(on, "success") >= 0;
            onFailure = Array.IndexOf(on, "failure") >= 0;
            onHalt = Array.IndexOf(on, "halt") >= 0;
        }

        public void Check()
        {
            if (unknown != null) throw new HebtException("a breakpoint cannot be on " + Spelling.Quote(unknown) + "; use " + string.Join(", ", Words));
            if (Hint == "" && (tree == "" || node == "")) throw new HebtException("a breakpoint needs a tree and a node, or a hint");
        }

        public bool Catches(FrameEvent e, Bundle bundle)
        {
            // A part of a condition starts and ends in its one event.
            bool start = e.Kind == EventKind.Start || e.Kind == EventKind.Condition;
            bool result = e.Kind == EventKind.Result || e.Kind == EventKind.Condition;
            bool wanted = onStart && start || onHalt && e.Kind == EventKind.Halt
                || onSuccess && result && e.Status == Status.Success || onFailure && result && e.Status == Status.Failure;
            if (!wanted || Hint != "") return false;
            WrittenNode written = bundle.AllTrees[e.Table].Nodes[e.Node].Written;
            return written.Id == node && written.Tree.StandsFor(tree);
        }
    }

    /// <summary>Which breakpoint held the agents, and where.</summary>
    internal sealed class BreakpointHit
    {
        public int Agent, Breakpoint, Event;
        public long Tick;
    }
}
