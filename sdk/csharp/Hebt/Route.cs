namespace Hebt.Internal
{
    using System;

    internal enum StepKind : byte
    {
        Ask, // a library condition
        Continue, // the guards still hold, so go to where the level rests
        StartAction,
        ResumeAction,
        Rest, // end the tick as running
        Halt, // a guard no longer holds, so halt what ran
        Succeed,
        Fail,
        Hint,
        Flag,
        SendHint,
        Test, // any other part of a condition, by the interpreter
        Seek, // a selector's next child, in hinted order
        StartNode, // a node that the route does not inline, by the interpreter
        ResumeNode,
    }

    /// <summary>One step of a <see cref="Route"/>. It goes on to Yes after true or success, and to No after false or failure.</summary>
    internal sealed class Step
    {
        public StepKind Kind;
        public int At; // the index of Node
        public Step Yes, No;
        public Func<Call, bool> Ask;
        public Func<Call, Status> Tick;
        public Action<Call> Start;
        public Node Node;
        public int Place; // of a Rest, the rest; of a Seek, the child that failed or None
        public Step[] Children; // of a Seek
    }

    /// <summary>
    /// A tree as a state machine, which an agent that is not watched follows in place of walking the tree.
    /// Inlined nodes run one child at a time and are only jumps. So all that a level keeps of them is its rest:
    /// twice the index of the node that is running, or that plus one if the node starts in the next tick.
    /// A tick tests the guards above that node again, and goes on from there.
    /// </summary>
    internal sealed class Route
    {
        public Step Start;
        /// <summary>By rest: the first step of a tick, and the first after its guards.</summary>
        public Step[] Resume, Continue;
        /// <summary>By node.</summary>
        public bool[] Inlined;

        public static int RunningAt(Node n) => n.Index << 1;

        public static int Before(Node n) => n.Index << 1 | 1;
    }
}
