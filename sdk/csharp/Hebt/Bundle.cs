namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using System.Text;
    using Hebt.Internal;

    /// <summary>Loaded trees, ready to run. It never changes, and any number of worlds and threads may share it.</summary>
    public sealed class Bundle
    {
        internal readonly List<Tree> AllTrees = new List<Tree>();
        internal readonly Dictionary<string, Tree> TreesByName = new Dictionary<string, Tree>();
        internal readonly List<Preset> AllPresets = new List<Preset>();
        internal readonly List<string> ActionNames = new List<string>(), ConditionNames = new List<string>();
        internal readonly Numbering HintNumbers = new Numbering(); // those that any tree exposes
        internal readonly Numbering KeyNumbers = new Numbering(); // the blackboard keys that any tree names
        internal readonly Dictionary<string, Parameter[]> ActionParameters = new Dictionary<string, Parameter[]>();
        internal readonly Dictionary<string, Parameter[]> ConditionParameters = new Dictionary<string, Parameter[]>();
        internal int[] SortedKeys;
        internal string Source; // its JSON, for the link to show

        internal Bundle() { }

        /// <summary>The names of the trees, in the bundle's order.</summary>
        public IReadOnlyList<string> Trees => AllTrees.ConvertAll(tree => tree.Name);

        /// <summary>The actions that the game must bind.</summary>
        public IReadOnlyList<string> Actions => ActionNames.AsReadOnly();

        /// <summary>The conditions that the game must bind.</summary>
        public IReadOnlyList<string> Conditions => ConditionNames.AsReadOnly();

        /// <summary>The names of the presets, in the bundle's order.</summary>
        public IReadOnlyList<string> Presets => AllPresets.ConvertAll(preset => preset.Name);

        /// <summary>The hints that any tree exposes, sorted.</summary>
        public IReadOnlyList<string> Hints => Utf8Order.Sorted(HintNumbers.Names);

        /// <summary>Loads a bundle from its JSON.</summary>
        /// <exception cref="LoadException">It is damaged, is too new, or holds a tree that cannot run.</exception>
        public static Bundle Parse(string json) => Load(json, null);

        /// <summary>Loads a bundle from the bytes of its file.</summary>
        /// <exception cref="LoadException">It is damaged, is too new, or holds a tree that cannot run.</exception>
        public static Bundle Parse(byte[] utf8) => Parse(utf8 == null ? "" : Encoding.UTF8.GetString(utf8));

        /// <summary>The table of the named tree, or null.</summary>
        public Table Table(string tree) => Table(FindTree(tree)?.Index ?? Node.None);

        /// <summary>The table that frames name by that index, or null.</summary>
        public Table Table(int index)
        {
            if (index < 0 || index >= AllTrees.Count) return null;
            Tree tree = AllTrees[index];
            lock (tree) return tree.Table ?? (tree.Table = new Table(tree));
        }

        /// <summary>Loads an object that was read from that text, or with none the whole text.</summary>
        internal static Bundle Load(string text, JsonObject json)
        {
            try
            {
                json = json ?? JsonReader.Read(text);
                Bundle bundle = new Loader().Load(json);
                bundle.Source = JsonReader.Compact(text, json);
                return bundle;
            }
            catch (JsonFault fault)
            {
                throw new LoadException("the bundle is damaged: " + fault.Message + "; export it again");
            }
        }

        internal Tree FindTree(string name)
        {
            Tree tree;
            return name != null && TreesByName.TryGetValue(name, out tree) ? tree : null;
        }

        internal Preset FindPreset(string name) => AllPresets.Find(preset => preset.Name == name);

        /// <summary>Says why those trees, base first, cannot be a stack, or returns null.</summary>
        internal string StackFault(string[] names)
        {
            if (names == null || names.Length == 0) return "the stack is empty; name a base tree";
            if (names.Length > Limits.Levels)
            {
                return "the stack has " + Decimals.Format(names.Length) + " trees; at most " + Decimals.Format(Limits.Levels) + " are allowed";
            }
            var below = new List<Tree>();
            foreach (string name in names)
            {
                Tree tree = FindTree(name);
                if (tree == null) return "the bundle has no tree " + Spelling.Quote(name);
                if (below.Contains(tree)) return "tree " + Spelling.Quote(name) + " is in the stack twice; leave one out";
                Tree twin = below.Find(other => other.Original == tree.Original);
                if (twin != null) return "trees " + Spelling.Quote(twin.Name) + " and " + Spelling.Quote(name) + " are the same tree twice; leave one out";
                if (below.Count > 0 && !below.Exists(tree.IsOver))
                {
                    return "tree " + Spelling.Quote(name) + (tree.Over.Count == 0
                        ? " is a base tree; it can only be at the bottom of a stack"
                        : " is over " + Spelling.Quote(tree.Over[0].Name) + "; put that lower in the stack");
                }
                below.Add(tree);
            }
            return null;
        }

        internal Tree[] Stack(string[] names)
        {
            string fault = StackFault(names);
            if (fault != null) throw new HebtException(fault);
            return Array.ConvertAll(names, FindTree);
        }
    }
}
