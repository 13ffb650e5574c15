namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>A tree as it is written (Root), and as it runs when it is a level (Nodes).</summary>
    internal sealed class Tree
    {
        public readonly List<Tree> Over = new List<Tree>();
        public string Name;
        public int Index;
        public Tree VariantOf; // or null
        public bool Stepwise;
        public Parameter[] Parameters;
        public string[] Listed; // the bundle's hints
        public WrittenNode Root;

        public Node[] Nodes;
        public string[] Exposed; // sorted
        public int[] ExposedNumbers; // the bundle's number for each of those
        public readonly Dictionary<string, int> Exposes = new Dictionary<string, int>(); // an index in Exposed
        /// <summary>Outlet i's recorded state is in a level's word i.</summary>
        public readonly List<Outlet> Outlets = new List<Outlet>();
        public readonly Dictionary<string, List<Outlet>> OutletsByName = new Dictionary<string, List<Outlet>>();
        /// <summary>The action of each state that a level keeps.</summary>
        public readonly List<int> States = new List<int>();
        public int Words, Args;
        public Table Table; // made on first use
        public string Fingerprint; // worked out on first use

        public Tree Original => VariantOf ?? this;

        /// <summary>Whether it is the tree of that name, or a variant of it.</summary>
        public bool StandsFor(string name) => Name == name || Original.Name == name;

        public bool IsOver(Tree below) => Over.Contains(below) || below.VariantOf != null && Over.Contains(below.VariantOf);

        public Outlet FindOutlet(string name, Tree to)
        {
            List<Outlet> named;
            if (!OutletsByName.TryGetValue(name, out named)) return null;
            for (int i = 0; i < named.Count; i++)
            {
                if (named[i].To == to) return named[i];
            }
            return null;
        }
    }

    /// <summary>A hint that a tree sends. States are kept by its name and the tree that it is sent to, if any.</summary>
    internal sealed class Outlet
    {
        public readonly List<Node> Holders = new List<Node>(); // the hold_hint nodes, in stored order
        public int Index;
        public string Name;
        public Tree To;
    }

    /// <summary>A named stack with hints.</summary>
    internal sealed class Preset
    {
        public readonly Dictionary<string, HintState> Hints = new Dictionary<string, HintState>();
        public string Name;
        public string[] Stack;
    }
}
