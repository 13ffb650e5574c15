namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    // Refuses cycles of subtrees, and what would expand beyond the limits.
    internal sealed partial class Loader
    {
        private readonly Dictionary<Tree, Size> sizes = new Dictionary<Tree, Size>();

        private void MeasureTrees()
        {
            var total = new Size();
            Tree largest = null;
            foreach (Tree tree in bundle.AllTrees)
            {
                total.Include(MeasureTree(tree, 1));
                if (faults.Count > 0) return;
                if (largest == null || sizes[tree].Nodes > sizes[largest].Nodes) largest = tree;
                if (total.TooLarge)
                {
                    TooLarge(largest);
                    return;
                }
            }
        }

        private void TooLarge(Tree tree) => Fault(tree, "with every use of a subtree counted, it takes the bundle past "
            + Decimals.Format(Limits.Nodes) + " nodes or " + Decimals.Format(Limits.Arguments) + " values; use fewer subtrees, or split the bundle");

        private void TooDeep(WrittenNode d) =>
            Fault(d, "nodes are nested more than " + Decimals.Format(Limits.Depth) + " deep here, counting subtrees; make the tree flatter");

        // Measures each tree once. One that is being measured has no nodes.
        private Size MeasureTree(Tree tree, int depth)
        {
            if (!sizes.ContainsKey(tree))
            {
                sizes[tree] = new Size();
                Size size = Measure(tree.Root, depth);
                size.Include(new Size { Arguments = tree.Listed.Length });
                sizes[tree] = size;
            }
            return sizes[tree];
        }

        private Size Measure(WrittenNode d, int depth)
        {
            var size = new Size { Nodes = 1, Arguments = d.References?.Length ?? 0 };
            if (faults.Count > 0) return size;
            if (depth <= Limits.Depth)
            {
                if (d.Condition != null) size.Include(Measure(d.Condition, depth + 1));
                foreach (WrittenNode child in d.Children) size.Include(Measure(child, depth + 1));
                if (d.Op == Op.Subtree)
                {
                    Size used = MeasureTree(d.Other, depth + 1);
                    if (used.Nodes == 0) Fault(d, "using " + Quote(d.Name) + " here makes a cycle of subtrees; remove one of the uses");
                    size.Include(used);
                }
            }
            if (depth + size.Depth > Limits.Depth && faults.Count == 0) TooDeep(d);
            size.Depth++;
            return size;
        }

        // How large a node is with all beneath it, once subtrees are expanded.
        private struct Size
        {
            public int Nodes, Depth;
            public int Arguments; // of the nodes with $ values, and listed hints

            public bool TooLarge => Nodes > Limits.Nodes || Arguments > Limits.Arguments;

            // The sums saturate, since subtrees can multiply a size beyond any integer.
            public void Include(Size part)
            {
                Nodes = Math.Min(Nodes + part.Nodes, Limits.Nodes + 1);
                Arguments = Math.Min(Arguments + part.Arguments, Limits.Arguments + 1);
                Depth = Math.Max(Depth, part.Depth);
            }
        }
    }
}
