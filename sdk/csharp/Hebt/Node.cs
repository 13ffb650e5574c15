namespace Hebt.Internal
{
    /// <summary>
    /// One use of a written node in one tree. A level does not store which nodes are running: each
    /// running node's words say which of its children are. So children that never run together
    /// share their words, and a halt walks only the active path.
    /// </summary>
    internal sealed class Node
    {
        public const int None = -1;

        public Op Op;
        public bool Hinted; // it is a selector with a named branch
        public int Index; // in the tree's nodes and its table
        public int Place; // among its parent's children
        public int Slot; // the first of the words that it owns while it runs
        public int Memory; // the word that outlasts its runs; for an action, its index in the level's states
        public int Target; // the action, condition, blackboard key, exposed hint or outlet that it names
        public int Branch = None; // the exposed hint that moves it
        public int ArgsAt; // where a dynamic node's arguments are in the level's args
        public Node Parent, Condition;
        public Node[] Children;
        public Value[] Values; // the arguments, unless it is dynamic
        public Argument[] Arguments; // null unless it is dynamic
        public WrittenNode Written;

        /// <summary>Whether it has $ values, which every tick resolves into the level's args.</summary>
        public bool Dynamic => Arguments != null;

        /// <summary>Whether its memory holds a time.</summary>
        public bool RemembersTime => Op == Op.Cooldown || Op == Op.Throttle || Op == Op.Once;

        /// <summary>How many words hold a bit for each child.</summary>
        public int BitWords => (Children.Length + 63) >> 6;
    }

    internal enum Origin : byte
    {
        Settled, // Value, as it is
        Value, // Value, which the parameter may refuse
        Board, // the blackboard's key At
        Subtree, // the level's args[At], which an enclosing subtree node has resolved
    }

    /// <summary>Where a dynamic node finds one of its arguments.</summary>
    internal struct Argument
    {
        public Origin From;
        public int At;
        public Value Value;
    }
}
