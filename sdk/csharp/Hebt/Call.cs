namespace Hebt
{
    using System;
    using Hebt.Internal;

    /// <summary>What the game's code is given when it is called for a node. It is valid only until that code returns.</summary>
    public abstract class Call
    {
        /// <summary>The index of the node that the game's code is called for, if any.</summary>
        internal int At = Node.None;

        internal Call(Agent agent)
        {
            Agent = agent;
        }

        /// <summary>The agent that is running the node.</summary>
        public Agent Agent { get; }

        /// <summary>The name of the action or condition.</summary>
        public string Name => Called.Written.TypeName;

        /// <summary>The tree in which the node is written.</summary>
        public string Tree => Called.Written.Tree.Name;

        /// <summary>The node's id in that tree.</summary>
        public string NodeId => Called.Written.Id;

        /// <summary>How many arguments there are.</summary>
        public int Count => Called.Values.Length;

        /// <summary>An argument by its place in the library, with defaults and $ values filled in. A halt has those of the last tick.</summary>
        public Value this[int index]
        {
            get
            {
                Node n = Called;
                if (index < 0 || index >= n.Values.Length) throw new HebtException(Name + " has no parameter " + Decimals.Format(index));
                return ((Level)this).Arg(n, index);
            }
        }

        /// <summary>An argument by its name. A name that the library does not declare ends the agent with an error.</summary>
        public Value this[string parameter]
        {
            get
            {
                Node n = Called;
                int index = Parameter.Find(n.Written.Parameters, parameter);
                if (index < 0) throw new HebtException(Name + " has no parameter " + Spelling.Quote(parameter));
                return ((Level)this).Arg(n, index);
            }
        }

        private Node Called
        {
            get
            {
                if (At == Node.None) throw new HebtException("this Call is over; do not keep one after the action or condition returns");
                return ((Level)this).Layout.Nodes[At];
            }
        }

        /// <summary>A bool argument.</summary>
        public bool Bool(string parameter) => this[parameter].Bool;

        /// <summary>An int argument. One that is too large becomes the nearest int.</summary>
        public int Int(string parameter) => (int)Math.Max(int.MinValue, Math.Min(Double(parameter), int.MaxValue));

        /// <summary>A float or int argument, as a float.</summary>
        public float Float(string parameter) => (float)Double(parameter);

        /// <summary>A float or int argument, exactly.</summary>
        public double Double(string parameter) => this[parameter].Number;

        /// <summary>A string or enum argument.</summary>
        public string Text(string parameter) => this[parameter].Text;

        /// <summary>Ends the agent with an error for that reason. It returns <see cref="Status.Error"/>, for an action to return.</summary>
        public Status Abort(string reason) => ((Level)this).Fail(Called, reason ?? Level.NoReason);
    }
}
