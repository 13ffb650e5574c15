namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>The nodes of one tree as it runs, with subtrees expanded. Frames name nodes by their index here.</summary>
    public sealed class Table
    {
        internal Table(Tree tree)
        {
            Index = tree.Index;
            Tree = tree.Name;
            Over = tree.Over.ConvertAll(below => below.Name);
            Hints = Array.AsReadOnly(tree.Exposed);
            var nodes = new List<NodeInfo>();
            foreach (Node n in tree.Nodes)
            {
                int via = n.Parent == null ? Node.None : n.Parent.Op == Op.Subtree ? n.Parent.Index : nodes[n.Parent.Index].Via;
                nodes.Add(new NodeInfo(n, via));
            }
            Nodes = nodes;
        }

        /// <summary>The number by which frames name this table.</summary>
        public int Index { get; }
        /// <summary>The tree's name.</summary>
        public string Tree { get; }
        /// <summary>The trees that it sends to.</summary>
        public IReadOnlyList<string> Over { get; }
        /// <summary>The hints that it exposes, sorted.</summary>
        public IReadOnlyList<string> Hints { get; }
        /// <summary>In stored order: a node, the parts of its condition, then its children.</summary>
        public IReadOnlyList<NodeInfo> Nodes { get; }

        /// <summary>The table in the form that every runtime gives it.</summary>
        public string ToJson()
        {
            var json = new JsonWriter();
            json.Open('{').Key("index").Whole(Index).Key("tree").Text(Tree);
            json.Optional("over", Over, name => json.Text(name)).Optional("hints", Hints, name => json.Text(name));
            return json.Key("nodes").Items(Nodes, node => node.Write(json)).Close('}').ToString();
        }
    }

    /// <summary>One node of a <see cref="Table"/>, or one part of a condition. An index of -1 means none.</summary>
    public sealed class NodeInfo
    {
        private readonly Node node;

        internal NodeInfo(Node node, int via)
        {
            this.node = node;
            Via = via;
        }

        /// <summary>Its id in <see cref="Tree"/>.</summary>
        public string Id => node.Written.Id;
        /// <summary>The tree in which it is written.</summary>
        public string Tree => node.Written.Tree.Name;
        /// <summary>The nearest subtree node through which it is used.</summary>
        public int Via { get; }
        /// <summary>Its parent. The top of a condition has the node that tests it.</summary>
        public int Parent => node.Parent?.Index ?? Node.None;
        /// <summary>The top of its condition.</summary>
        public int Condition => node.Condition?.Index ?? Node.None;
        /// <summary>Its children, in stored order.</summary>
        public IReadOnlyList<int> Children => Array.ConvertAll(node.Children, child => child.Index);
        /// <summary>One of composite, decorator, leaf, action, test and condition.</summary>
        public string Role => node.Written.Type.Role;
        /// <summary>The name of a built-in, an action or a condition.</summary>
        public string Type => node.Written.TypeName;
        /// <summary>The library's own type that this built-in stands in for, or "".</summary>
        public string Approximates => node.Written.Approximates;
        /// <summary>Its label, or "".</summary>
        public string Label => node.Written.Label;
        /// <summary>The hint that moves it, or "".</summary>
        public string Branch => node.Written.Branch;
        /// <summary>Its parameters as they are written, sorted.</summary>
        public IReadOnlyList<KeyValuePair<string, Value>> With => Array.AsReadOnly(node.Written.With);

        internal void Write(JsonWriter json)
        {
            json.Open('{').Optional("id", Id).Key("tree").Text(Tree).Key("via").Whole(Via).Key("parent").Whole(Parent);
            json.Key("condition").Whole(Condition).Optional("children", Children, child => json.Whole(child));
            json.Key("role").Text(Role).Key("type").Text(Type);
            json.Optional("approximates", Approximates).Optional("label", Label).Optional("branch", Branch);
            if (With.Count > 0)
            {
                json.Key("with").Open('{');
                foreach (KeyValuePair<string, Value> entry in With) json.Key(entry.Key).Value(entry.Value);
                json.Close('}');
            }
            json.Close('}');
        }
    }
}
