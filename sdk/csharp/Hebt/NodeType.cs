namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>What a node does.</summary>
    internal enum Op : byte
    {
        Action, Sequence, Selector, RandomSelector, ReactiveSequence, ReactiveSelector, Parallel,
        Loop, UntilSuccess, Forever, While, If, TimedLoop, Timeout, Cooldown, Throttle, Once,
        Uninterruptible, Invert, IgnoreFailure, ForceFailure, Subtree,
        Check, Assert, WaitUntil, Wait, Succeed, Fail, Set, Add, Broadcast, SendHint, HoldHint, ClearHints,
        Condition, And, Or, Not, Hint, Chance, Flag, Compare,
    }

    /// <summary>How many children or conditions a node has.</summary>
    internal enum Need : byte { None, One, Some, AtMostOne }

    // A built-in is given an enum argument as its index among the parameter's values.
    internal enum Audience { All, Commander, Squad }

    internal enum Relation { Equal, Unequal, Less, AtMost, Greater, AtLeast }

    /// <summary>All that the loader knows about a type of node.</summary>
    internal sealed class NodeType
    {
        public Op Op;
        public string Role;
        public Need Children, Condition;
        /// <summary>The parameter that names a key, a hint or a tree, and so is always literal.</summary>
        public string Subject;
        public Parameter[] Parameters;
        /// <summary>The index of an action or a library condition.</summary>
        public int Target;

        public static Dictionary<string, NodeType> BuiltinNodes()
        {
            var seconds = new Parameter("seconds", ParameterType.Float);
            return new Dictionary<string, NodeType>
            {
                ["sequence"] = Composite(Op.Sequence),
                ["selector"] = Composite(Op.Selector),
                ["random_selector"] = Composite(Op.RandomSelector),
                ["reactive_sequence"] = Composite(Op.ReactiveSequence),
                ["reactive_selector"] = Composite(Op.ReactiveSelector),
                ["parallel"] = Composite(Op.Parallel, Whole("successes", 1), Whole("failures", 1)),

                ["loop"] = Decorator(Op.Loop, Need.None, Whole("times", 0)),
                ["until_success"] = Decorator(Op.UntilSuccess, Need.None, Whole("attempts", 0)),
                ["forever"] = Decorator(Op.Forever, Need.None),
                ["while"] = Decorator(Op.While, Need.One),
                ["if"] = Decorator(Op.If, Need.One),
                ["timed_loop"] = Decorator(Op.TimedLoop, Need.None, seconds),
                ["timeout"] = Decorator(Op.Timeout, Need.None, seconds),
                ["cooldown"] = Decorator(Op.Cooldown, Need.None, seconds),
                ["throttle"] = Decorator(Op.Throttle, Need.None, seconds),
                ["once"] = Decorator(Op.Once, Need.None),
                ["uninterruptible"] = Decorator(Op.Uninterruptible, Need.None),
                ["invert"] = Decorator(Op.Invert, Need.None),
                ["ignore_failure"] = Decorator(Op.IgnoreFailure, Need.None),
                ["force_failure"] = Decorator(Op.ForceFailure, Need.None),

                ["check"] = Leaf(Op.Check, Need.One, null),
                ["assert"] = Leaf(Op.Assert, Need.One, null),
                ["wait_until"] = Leaf(Op.WaitUntil, Need.One, null),
                ["wait"] = Leaf(Op.Wait, Need.None, null, seconds, new Parameter("spread", ParameterType.Float, 0.0)),
                ["succeed"] = Leaf(Op.Succeed, Need.None, null),
                ["fail"] = Leaf(Op.Fail, Need.None, null),
                ["set"] = Leaf(Op.Set, Need.None, "key", new Parameter("value", ParameterType.Any)),
                ["add"] = Leaf(Op.Add, Need.None, "key", new Parameter("by", ParameterType.Float, 1.0)),
                ["broadcast"] = Leaf(Op.Broadcast, Need.None, "key",
                    new Parameter("value", ParameterType.Bool, true),
                    new Parameter("to", ParameterType.Enum, "all", "all", "commander", "squad"),
                    new Parameter("self", ParameterType.Bool, false)),
                ["subtree"] = Leaf(Op.Subtree, Need.None, "tree"),
                ["send_hint"] = Leaf(Op.SendHint, Need.None, "name", State()),
                ["hold_hint"] = Leaf(Op.HoldHint, Need.AtMostOne, "name", State()),
                ["clear_hints"] = Leaf(Op.ClearHints, Need.None, null),
            };
        }

        public static Dictionary<string, NodeType> BuiltinTests() => new Dictionary<string, NodeType>
        {
            ["and"] = Test(Op.And, Need.Some, null),
            ["or"] = Test(Op.Or, Need.Some, null),
            ["not"] = Test(Op.Not, Need.One, null),
            ["hint"] = Test(Op.Hint, Need.None, "name", State()),
            ["chance"] = Test(Op.Chance, Need.None, null, new Parameter("p", ParameterType.Float)),
            ["flag"] = Test(Op.Flag, Need.None, "key"),
            ["compare"] = Test(Op.Compare, Need.None, "key",
                new Parameter("op", ParameterType.Enum, Value.None, "==", "!=", "<", "<=", ">", ">="),
                new Parameter("value", ParameterType.Any)),
        };

        private static Parameter Whole(string name, double fallback) => new Parameter(name, ParameterType.Int, fallback);

        private static Parameter State() => new Parameter("state", ParameterType.Enum, "positive", Spelling.States);

        private static NodeType Composite(Op op, params Parameter[] parameters) =>
            new NodeType { Op = op, Role = "composite", Children = Need.Some, Parameters = parameters };

        private static NodeType Decorator(Op op, Need condition, params Parameter[] parameters) =>
            new NodeType { Op = op, Role = "decorator", Children = Need.One, Condition = condition, Parameters = parameters };

        private static NodeType Leaf(Op op, Need condition, string subject, params Parameter[] parameters) =>
            new NodeType { Op = op, Role = "leaf", Condition = condition, Subject = subject, Parameters = parameters };

        private static NodeType Test(Op op, Need children, string subject, params Parameter[] parameters) =>
            new NodeType { Op = op, Role = "test", Children = children, Subject = subject, Parameters = parameters };
    }
}
