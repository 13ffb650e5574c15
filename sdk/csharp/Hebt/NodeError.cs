namespace Hebt
{
    using System;
    using Hebt.Internal;

    /// <summary>Why an agent ended with <see cref="Status.Error"/>.</summary>
    public sealed class NodeError
    {
        internal NodeError(string agent, string tree, string nodeId, string type, string label, string reason, Exception exception)
        {
            Agent = agent;
            Tree = tree;
            NodeId = nodeId;
            Type = type;
            Label = label;
            Reason = reason;
            Exception = exception;
        }

        /// <summary>The agent's name.</summary>
        public string Agent { get; }

        /// <summary>The tree in which the node is written.</summary>
        public string Tree { get; }

        /// <summary>The node's id in that tree.</summary>
        public string NodeId { get; }

        /// <summary>The node's type, such as the name of an action.</summary>
        public string Type { get; }

        /// <summary>The node's label, or "".</summary>
        public string Label { get; }

        /// <summary>What went wrong.</summary>
        public string Reason { get; }

        /// <summary>What the game's code threw, or null.</summary>
        public Exception Exception { get; }

        /// <summary>Names the agent, the tree, the node and the reason.</summary>
        public override string ToString() =>
            "agent " + Spelling.Quote(Agent) + ": tree " + Spelling.Quote(Tree) + ", " + Spelling.NodeName(Type, Label, NodeId) + ": " + Reason;
    }
}
