namespace Hebt
{
    using Hebt.Internal;

    /// <summary>What a <see cref="FrameEvent"/> tells, and what its details are.</summary>
    public enum EventKind : byte
    {
        /// <summary>An idle node is about to be ticked.</summary>
        Start,
        /// <summary>A node's tick gave the status. It follows its children's events.</summary>
        Result,
        /// <summary>A node was halted. Its children's halts follow.</summary>
        Halt,
        /// <summary>A part of a condition was tested: a library condition's arguments, or the two sides of a compare.</summary>
        Condition,
        /// <summary>A selector started: its children, in hinted order.</summary>
        Order,
        /// <summary>A library action was ticked: its arguments.</summary>
        Action,
        /// <summary>A library action was told of its halt: its arguments.</summary>
        ActionHalt,
        /// <summary>A send_hint was ticked, or a hold_hint began to hold: name, state, to.</summary>
        Send,
        /// <summary>A hold_hint stopped holding: name, state, to.</summary>
        Release,
        /// <summary>A key's value changed: key, former value, new value.</summary>
        Blackboard,
        /// <summary>The level restarts. Its root's halt follows.</summary>
        Restart,
        /// <summary>The node gave an error: the message.</summary>
        Error,
    }

    /// <summary>Why a node was halted, or who else wrote the blackboard.</summary>
    public enum EventCause : byte
    {
        /// <summary>The node's own doing.</summary>
        None,
        /// <summary>The ancestor By ended, or is reactive and chose another child.</summary>
        Node,
        /// <summary>The level's hints changed.</summary>
        Restart,
        /// <summary>The level left the stack.</summary>
        Stack,
        /// <summary>The agent ends with an error.</summary>
        Error,
        /// <summary>The agent left its world.</summary>
        Removed,
        /// <summary>The agent whose id is By wrote it.</summary>
        Broadcast,
        /// <summary>The game wrote it, other than from one of this agent's nodes.</summary>
        Game,
    }

    /// <summary>One thing that happened to an agent.</summary>
    public struct FrameEvent
    {
        /// <summary>What it tells.</summary>
        public EventKind Kind { get; internal set; }
        /// <summary>The place in the stack. An earlier event may name a level that has left it.</summary>
        public int Level { get; internal set; }
        /// <summary>The index of that level's table.</summary>
        public int Table { get; internal set; }
        /// <summary>An index in that table, or -1 for a write from outside.</summary>
        public int Node { get; internal set; }
        /// <summary>The result, where there is one.</summary>
        public Status Status { get; internal set; }
        /// <summary>The cause, where there is one.</summary>
        public EventCause Cause { get; internal set; }
        /// <summary>A node or an agent, as the cause says, or -1.</summary>
        public int By { get; internal set; }
        /// <summary>Where its details start in <see cref="Frame.Values"/>.</summary>
        public int At { get; internal set; }
        /// <summary>How many details it has.</summary>
        public int Count { get; internal set; }

        internal static FrameEvent WriteFromOutside(EventCause cause, int by) =>
            new FrameEvent { Kind = EventKind.Blackboard, Node = Internal.Node.None, Cause = cause, By = by };

        internal bool SameAs(ref FrameEvent e) =>
            Kind == e.Kind && Level == e.Level && Table == e.Table && Node == e.Node && Status == e.Status
            && Cause == e.Cause && By == e.By && At == e.At && Count == e.Count;

        internal void Write(JsonWriter json)
        {
            json.Open('{').Key("kind").Text(Spelling.Kinds[(int)Kind]).Optional("level", Level).Optional("table", Table).Key("node").Whole(Node);
            if (Status != Status.Idle) json.Key("status").Text(Spelling.Statuses[(int)Status]);
            if (Cause != EventCause.None) json.Key("cause").Text(Spelling.Causes[(int)Cause]);
            json.Key("by").Whole(By).Optional("at", At).Optional("count", Count).Close('}');
        }
    }
}
