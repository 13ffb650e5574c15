namespace Hebt.Internal
{
    /// <summary>Builds a tree's <see cref="Route"/>, from its last step to its first.</summary>
    internal sealed class RouteBuilder
    {
        // Each guard repeats the tests of those above it. This bounds that, and deeper guards go to the interpreter.
        private const int MaxGuardTests = 64;

        private readonly BoundBundle code;
        private readonly Tree tree;
        private readonly bool hinted;
        private readonly Route route;

        public RouteBuilder(BoundBundle code, Tree tree, bool hinted)
        {
            this.code = code;
            this.tree = tree;
            this.hinted = hinted;
            int count = tree.Nodes.Length;
            route = new Route { Resume = new Step[2 * count], Continue = new Step[2 * count], Inlined = new bool[count] };
        }

        public Route Build()
        {
            route.Start = Enter(tree.Nodes[0], new Step { Kind = StepKind.Succeed }, new Step { Kind = StepKind.Fail }, null);
            return route;
        }

        private static Step NewStep(StepKind kind, Node n, Step yes, Step no) => new Step { Kind = kind, At = n.Index, Node = n, Yes = yes, No = no };

        private static int CountTests(Node n)
        {
            int count = 1;
            foreach (Node child in n.Children) count += CountTests(child);
            return count;
        }

        // Whether all its children but the last only test a condition in every tick, and fail it if that is false.
        public static bool GuardsLastChild(Node n)
        {
            if (n.Op == Op.Parallel && (n.Values[0].Number != 1 || n.Values[1].Number != 1)) return false;
            for (int i = 0; i < n.Children.Length - 1; i++)
            {
                if (n.Children[i].Op != (n.Op == Op.Parallel ? Op.Assert : Op.Check)) return false;
            }
            return true;
        }

        // Returns the first step of a node that starts, given the steps that follow its success and its failure.
        private Step Enter(Node n, Step yes, Step no, Guard guard)
        {
            Step inlined = n.Dynamic ? null : Inline(n, yes, no, guard);
            route.Inlined[n.Index] = inlined != null && n.Children.Length > 0;
            if (inlined != null) return inlined;
            Allow(Route.RunningAt(n), NewStep(StepKind.ResumeNode, n, yes, no), guard);
            return NewStep(StepKind.StartNode, n, yes, no);
        }

        private Step Inline(Node n, Step yes, Step no, Guard guard)
        {
            switch (n.Op)
            {
                case Op.Succeed: return yes;
                case Op.Fail: return no;
                case Op.Check: return Test(n.Condition, yes, no);
                case Op.Assert: return Allow(Route.RunningAt(n), Test(n.Condition, RestAt(Route.RunningAt(n)), no), guard);
                case Op.WaitUntil: return Allow(Route.RunningAt(n), Test(n.Condition, yes, RestAt(Route.RunningAt(n))), guard);
                case Op.SendHint: return NewStep(StepKind.SendHint, n, yes, no);
                case Op.Subtree: return Enter(n.Children[0], yes, no, guard);
                case Op.Invert: return Enter(n.Children[0], no, yes, guard);
                case Op.IgnoreFailure: return Enter(n.Children[0], yes, yes, guard);
                case Op.ForceFailure: return Enter(n.Children[0], no, no, guard);
                case Op.Forever: return Repeat(n.Children[0], null, guard);
                case Op.Sequence: return Series(n, yes, no, guard);
                case Op.Selector: return hinted && n.Hinted ? HintedSelector(n, yes, no, guard) : Series(n, yes, no, guard);
                case Op.If: case Op.While: return Guarded(n, yes, no, guard);
                case Op.Parallel: case Op.ReactiveSequence: return GuardsLastChild(n) ? Guarded(n, yes, no, guard) : null;
                case Op.Action:
                    Allow(Route.RunningAt(n), Act(StepKind.ResumeAction, n, yes, no), guard);
                    return Act(StepKind.StartAction, n, yes, no);
                default: return null;
            }
        }

        private Step Act(StepKind kind, Node n, Step yes, Step no)
        {
            Step step = NewStep(kind, n, yes, no);
            step.Tick = code.Actions[n.Target].Tick;
            step.Start = code.Actions[n.Target].Start;
            return step;
        }

        private static Step RestAt(int rest) => new Step { Kind = StepKind.Rest, Place = rest };

        // Lets a level rest at a place, and go on with that step.
        private Step Allow(int rest, Step step, Guard guard)
        {
            route.Continue[rest] = step;
            route.Resume[rest] = guard == null ? step : guard.Retest ?? (guard.Retest = Retest(guard));
            return step;
        }

        private Step Retest(Guard innermost)
        {
            var step = new Step { Kind = StepKind.Continue };
            for (Guard guard = innermost; guard != null; guard = guard.Outer) step = Test(guard.Condition, step, guard.Halt);
            return step;
        }

        // Starts a child again in the tick after its success, and after its failure unless that has a step.
        private Step Repeat(Node child, Step no, Guard guard)
        {
            Step again = RestAt(Route.Before(child));
            return Allow(again.Place, Enter(child, again, no ?? again, guard), guard);
        }

        // Goes on to a child at the tree's pace.
        private Step GoOn(Node child, Step start, Guard guard)
        {
            if (!tree.Stepwise) return start;
            Allow(Route.Before(child), start, guard);
            return RestAt(Route.Before(child));
        }

        private Step Series(Node n, Step yes, Step no, Guard guard)
        {
            bool sequence = n.Op == Op.Sequence;
            Step next = sequence ? yes : no;
            for (int i = n.Children.Length - 1; ; i--)
            {
                Step start = Enter(n.Children[i], sequence ? next : yes, sequence ? no : next, guard);
                next = GoOn(n.Children[i], start, guard);
                if (i == 0) return start;
            }
        }

        private Step HintedSelector(Node n, Step yes, Step no, Guard guard)
        {
            Step[] first = new Step[n.Children.Length], later = new Step[n.Children.Length];
            foreach (Node child in n.Children)
            {
                var seek = new Step { Kind = StepKind.Seek, Node = n, No = no, Place = child.Place, Children = later };
                first[child.Place] = Enter(child, yes, seek, guard);
                later[child.Place] = GoOn(child, first[child.Place], guard);
            }
            return new Step { Kind = StepKind.Seek, Node = n, Place = Node.None, Children = first };
        }

        // Returns null if there would be too many guards.
        private Step Guarded(Node n, Step yes, Step no, Guard outer)
        {
            Step refused = n.Op == Op.While ? yes : no;
            var halt = new Step { Kind = StepKind.Halt, Yes = refused };
            int last = n.Children.Length - 1;
            Guard guard = n.Condition == null ? outer : new Guard(outer, n.Condition, halt);
            for (int i = 0; i < last; i++) guard = new Guard(guard, n.Children[i].Condition, halt);
            if (guard != null && guard.Tests > MaxGuardTests) return null;
            Step step = n.Op == Op.While ? Repeat(n.Children[0], no, guard) : Enter(n.Children[last], yes, no, guard);
            for (; guard != outer; guard = guard.Outer) step = Test(guard.Condition, step, refused);
            return step;
        }

        private Step Test(Node n, Step yes, Step no)
        {
            if (n.Dynamic) return NewStep(StepKind.Test, n, yes, no);
            switch (n.Op)
            {
                case Op.Not:
                    return Test(n.Children[0], no, yes);
                case Op.And:
                    for (int i = n.Children.Length - 1; i >= 0; i--) yes = Test(n.Children[i], yes, no);
                    return yes;
                case Op.Or:
                    for (int i = n.Children.Length - 1; i >= 0; i--) no = Test(n.Children[i], yes, no);
                    return no;
                case Op.Hint:
                    if (hinted) return NewStep(StepKind.Hint, n, yes, no);
                    return (HintState)(int)n.Values[0].Number == HintState.Neutral ? yes : no;
                case Op.Flag:
                    return NewStep(StepKind.Flag, n, yes, no);
                case Op.Condition:
                    Step ask = NewStep(StepKind.Ask, n, yes, no);
                    ask.Ask = code.Conditions[n.Target];
                    return ask;
                default:
                    return NewStep(StepKind.Test, n, yes, no);
            }
        }

        // A condition that must hold in every tick for what is beneath it to go on.
        private sealed class Guard
        {
            public readonly Guard Outer;
            public readonly Node Condition;
            public readonly Step Halt;
            public readonly int Tests; // with those of the outer guards
            public Step Retest;

            public Guard(Guard outer, Node condition, Step halt)
            {
                Outer = outer;
                Condition = condition;
                Halt = halt;
                Tests = CountTests(condition) + (outer?.Tests ?? 0);
            }
        }
    }
}
