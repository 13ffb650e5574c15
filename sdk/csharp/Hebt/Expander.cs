namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>Lays a tree out as an array of nodes, with its subtrees expanded.</summary>
    internal sealed class Expander
    {
        private readonly Bundle bundle;
        private readonly Tree tree;
        private readonly List<Node> nodes = new List<Node>();
        private readonly HashSet<Tree> surveyed = new HashSet<Tree>();
        // By action and lane, so that the uses of an action that never run together share one state.
        private readonly Dictionary<long, int> states = new Dictionary<long, int>();
        private int memories;

        public Expander(Bundle bundle, Tree tree)
        {
            this.bundle = bundle;
            this.tree = tree;
        }

        public void Expand()
        {
            Survey(tree);
            tree.Exposed = Utf8Order.Sorted(tree.Exposes.Keys);
            tree.ExposedNumbers = Array.ConvertAll(tree.Exposed, bundle.HintNumbers.Number);
            for (int i = 0; i < tree.Exposed.Length; i++) tree.Exposes[tree.Exposed[i]] = i;
            var end = new Cursor();
            Place(tree.Root, null, null, ref end);
            // A level's words are its outlets, then its memories, then what running nodes own.
            int outlets = tree.Outlets.Count;
            foreach (Node n in nodes)
            {
                n.Slot += outlets + memories;
                if (n.Op != Op.Action) n.Memory += outlets;
            }
            tree.Nodes = nodes.ToArray();
            tree.Words = outlets + memories + end.Words;
            tree.Args = end.Args;
        }

        // How many words a node owns while it runs. The parts of Level say what is in them.
        private static int WordsOf(Node n)
        {
            switch (n.Op)
            {
                case Op.Wait: return 2;
                case Op.Parallel: case Op.RandomSelector: return 1 + n.BitWords;
                default: return Level.HasChildWord(n.Op) ? 1 : 0;
            }
        }

        // Gathers the hints that a tree exposes, with those of its subtrees.
        private void Survey(Tree used)
        {
            if (!surveyed.Add(used)) return;
            foreach (string name in used.Listed) tree.Exposes[name] = 0;
            Survey(used.Root);
        }

        private void Survey(WrittenNode d)
        {
            if (d.Branch != "") tree.Exposes[d.Branch] = 0;
            if (d.Op == Op.Hint) tree.Exposes[d.Name] = 0;
            if (d.Op == Op.Subtree) Survey(d.Other);
            if (d.Condition != null) Survey(d.Condition);
            foreach (WrittenNode child in d.Children) Survey(child);
        }

        // Adds a node with all beneath it, and moves the cursor past the storage that they need.
        // The subtree node "use" binds the parameters of the tree in which the node is written.
        private Node Place(WrittenNode d, Node parent, Node use, ref Cursor at)
        {
            var n = new Node { Op = d.Op, Index = nodes.Count, Slot = at.Words, ArgsAt = at.Args, Parent = parent, Written = d };
            nodes.Add(n);
            int count = d.Op == Op.Subtree ? 1 : d.Children.Count;
            n.Children = count == 0 ? Array.Empty<Node>() : new Node[count];
            if (d.Branch != "") n.Branch = tree.Exposes[d.Branch];
            Bind(n, use);
            Link(n, at.Lanes);
            at.Words += WordsOf(n);
            if (n.Dynamic) at.Args += n.Arguments.Length;
            if (d.Op == Op.Action) at.Lanes++;
            if (d.Condition != null) n.Condition = Place(d.Condition, n, use, ref at);
            bool together = d.Op == Op.Parallel || d.Op == Op.ReactiveSequence || d.Op == Op.ReactiveSelector;
            Cursor start = at;
            for (int i = 0; i < count; i++)
            {
                Cursor next = together ? at : start;
                Node child = d.Op == Op.Subtree ? Place(d.Other.Root, n, n, ref next) : Place(d.Children[i], n, use, ref next);
                child.Place = i;
                n.Children[i] = child;
                n.Hinted |= child.Branch != Node.None;
                at.Reach(next);
            }
            return n;
        }

        // Turns what a node names into a number, and gives it its lasting storage.
        private void Link(Node n, int lane)
        {
            WrittenNode d = n.Written;
            switch (n.Op)
            {
                case Op.Condition:
                    n.Target = d.Type.Target;
                    break;
                case Op.Action:
                    n.Target = d.Type.Target;
                    long key = (long)n.Target * (Limits.Nodes + 1) + lane;
                    if (states.TryGetValue(key, out n.Memory)) break;
                    n.Memory = states[key] = tree.States.Count;
                    tree.States.Add(n.Target);
                    break;
                case Op.Set: case Op.Add: case Op.Broadcast: case Op.Flag: case Op.Compare:
                    n.Target = bundle.KeyNumbers.Number(d.Name);
                    break;
                case Op.Hint:
                    n.Target = tree.Exposes[d.Name];
                    break;
                case Op.SendHint: case Op.HoldHint:
                    n.Target = (tree.FindOutlet(d.Name, d.Other) ?? AddOutlet(d)).Index;
                    break;
            }
            if (n.Op == Op.HoldHint) tree.Outlets[n.Target].Holders.Add(n);
            if (n.Op == Op.HoldHint || n.RemembersTime) n.Memory = memories++;
        }

        private Outlet AddOutlet(WrittenNode d)
        {
            var outlet = new Outlet { Index = tree.Outlets.Count, Name = d.Name, To = d.Other };
            if (!tree.OutletsByName.ContainsKey(d.Name)) tree.OutletsByName[d.Name] = new List<Outlet>();
            tree.OutletsByName[d.Name].Add(outlet);
            tree.Outlets.Add(outlet);
            return outlet;
        }

        // Settles now every argument that cannot change, and leaves the node dynamic if any can.
        private void Bind(Node n, Node use)
        {
            WrittenNode d = n.Written;
            n.Values = d.Given;
            if (d.References == null) return;
            var arguments = new Argument[d.Given.Length];
            for (int i = 0; i < arguments.Length; i++)
            {
                Argument argument = d.References[i] == null ? new Argument { Value = d.Given[i] } : LookUp(d.References[i], use);
                Value settled = argument.From == Origin.Value ? d.Settle(i, argument.Value) : Value.None;
                arguments[i] = settled.IsNone ? argument : new Argument { Value = settled };
            }
            if (Array.Exists(arguments, argument => argument.From != Origin.Settled)) n.Arguments = arguments;
            else n.Values = Array.ConvertAll(arguments, argument => argument.Value);
        }

        private Argument LookUp(string name, Node use)
        {
            Parameter[] parameters = use == null ? tree.Parameters : use.Written.Parameters;
            int i = Parameter.Find(parameters, name);
            if (i < 0) return new Argument { From = Origin.Board, At = bundle.KeyNumbers.Number(name) };
            if (use != null && use.Dynamic) return new Argument { From = Origin.Subtree, At = use.ArgsAt + i };
            return new Argument { From = Origin.Value, Value = use == null ? parameters[i].Default : use.Values[i] };
        }

        // The next free place in each kind of storage that running nodes own.
        private struct Cursor
        {
            public int Words, Args, Lanes;

            public void Reach(Cursor other)
            {
                Words = Math.Max(Words, other.Words);
                Args = Math.Max(Args, other.Args);
                Lanes = Math.Max(Lanes, other.Lanes);
            }
        }
    }
}
