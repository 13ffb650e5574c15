namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>A node as it is written, checked once and shared by all its uses.</summary>
    internal sealed class WrittenNode
    {
        public readonly List<WrittenNode> Children = new List<WrittenNode>();
        public WrittenNode Condition;
        public Op Op;
        public NodeType Type;
        public Parameter[] Parameters;
        public Tree Tree;
        public string Id, TypeName, Approximates, Label, Branch = "";
        public double Weight = 1;
        public KeyValuePair<string, Value>[] With; // sorted

        /// <summary>The value of the subject parameter.</summary>
        public string Name = "";
        /// <summary>The tree that a subtree node uses, or that a hint is sent to.</summary>
        public Tree Other;
        /// <summary>A value for each parameter; a missing one where References has a name.</summary>
        public Value[] Given = Array.Empty<Value>();
        /// <summary>Null if there are none.</summary>
        public string[] References;

        public bool Selects => Op == Op.Selector || Op == Op.RandomSelector || Op == Op.ReactiveSelector;

        public bool SendsHint => Op == Op.SendHint || Op == Op.HoldHint;

        public Value Written(string parameter) => Array.Find(With, entry => entry.Key == parameter).Value;

        /// <summary>What a parameter becomes when it is offered a value: that, or its default if that will not do.</summary>
        public Value Settle(int index, Value offered)
        {
            Parameter p = Parameters[index];
            Value v = p.Accepts(offered) ? offered : p.Default;
            bool builtin = Op != Op.Action && Op != Op.Condition && Op != Op.Subtree;
            if (builtin && p.Type == ParameterType.Enum && !v.IsNone) return (double)p.IndexOf(v.Text);
            return v;
        }
    }
}
