namespace Hebt.Internal
{
    using System;

    // Follows the tree's Route. It does just what the interpreter would, without recording.
    internal sealed partial class Level
    {
        /// <summary>
        /// Ticks the level's root. An exception from the game's code passes through, with At naming the node,
        /// so that a whole world's tick needs only one try block. <see cref="Recover"/> then ends the tick.
        /// </summary>
        private Status Follow()
        {
            Agent agent = Agent;
            Step step = rest != Node.None ? route.Resume[rest] : Started ? route.Resume[rest = FindRest()] : route.Start;
            Status status;
            while (true)
            {
                while (step.Kind == StepKind.Ask)
                {
                    At = step.At;
                    step = step.Ask(this) ? step.Yes : step.No;
                    if (agent.Error != null) return Abandon();
                }
                if (step.Kind == StepKind.Continue)
                {
                    step = route.Continue[rest];
                }
                if (step.Kind == StepKind.ResumeAction)
                {
                    At = step.At;
                }
                else if (step.Kind == StepKind.StartAction)
                {
                    if (agent.Error != null) return Abandon();
                    At = step.At;
                    if (step.Start != null)
                    {
                        step.Start(this);
                        if (agent.Error != null) return Abandon();
                    }
                }
                else if (step.Kind == StepKind.Rest)
                {
                    At = Node.None;
                    rest = step.Place;
                    return Status.Running;
                }
                else
                {
                    At = Node.None;
                    step = Interpret(step, out status);
                    if (step == null) return status;
                    continue;
                }
                rest = Node.None;
                status = step.Tick(this);
                if (agent.Error != null) return ActionFailed(step.Node, status);
                if (status == Status.Running)
                {
                    At = Node.None;
                    rest = step.At << 1;
                    return Status.Running;
                }
                if (status == Status.Success) step = step.Yes;
                else if (status == Status.Failure) step = step.No;
                else return ActionFailed(step.Node, status);
            }
        }

        // Takes one of the rarer steps. It returns the next, or null and the result of the tick.
        private Step Interpret(Step step, out Status status)
        {
            Node n = step.Node;
            status = Status.Running;
            switch (step.Kind)
            {
                case StepKind.Halt:
                    HaltRest();
                    return step.Yes;
                case StepKind.Hint:
                    return Taken[n.Target].State == (HintState)(int)n.Values[0].Number ? step.Yes : step.No;
                case StepKind.Flag:
                    return Agent.Board[n.Target].Bool ? step.Yes : step.No;
                case StepKind.SendHint:
                    SendHint(n);
                    return step.Yes;
                case StepKind.Seek:
                    long place = Seek(n, step.Place == Node.None ? 0 : PlaceOf(n.Children[step.Place]) + 1);
                    return place == Node.None ? step.No : step.Children[place & IndexMask];
                case StepKind.Succeed: case StepKind.Fail:
                    rest = Node.None;
                    status = Truth(step.Kind == StepKind.Succeed);
                    return null;
                case StepKind.Test:
                    status = Test(n);
                    break;
                case StepKind.StartNode: case StepKind.ResumeNode:
                    rest = Node.None;
                    status = Tick(n, step.Kind == StepKind.StartNode);
                    break;
                default: // a Continue has led to an Ask
                    return step;
            }
            if (status == Status.Running) rest = Route.RunningAt(n);
            if (status == Status.Error) Abandon();
            return status == Status.Success ? step.Yes : status == Status.Failure ? step.No : null;
        }

        /// <summary>Ends the tick in which the game's code threw for the node At.</summary>
        public void Recover(Exception thrown)
        {
            Threw(thrown);
            Conclude(Abandon());
        }

        private Status ActionFailed(Node n, Status returned)
        {
            At = Node.None;
            return EndAction(n, returned);
        }

        private Status Abandon()
        {
            At = Node.None;
            HaltRest();
            return Status.Error;
        }

        // Halting an inlined node does nothing but halt the node at the rest.
        private void HaltRest()
        {
            int former = rest;
            rest = Node.None;
            if (former != Node.None && (former & 1) == 0) Stop(Layout.Nodes[former >> 1], new Reason());
        }

        // Reads the rest from the words that the interpreter left.
        private int FindRest()
        {
            Node n = Layout.Nodes[0];
            while (route.Inlined[n.Index])
            {
                bool series = n.Op == Op.Sequence || n.Op == Op.Selector;
                Node child = n.Children[series ? Words[n.Slot] >> 1 & IndexMask : n.Children.Length - 1];
                if (HasChildWord(n.Op) && (Words[n.Slot] & ChildRunning) == 0) return Route.Before(child);
                n = child;
            }
            return Route.RunningAt(n);
        }

        /// <summary>Writes the words of the inlined nodes above the rest, for the interpreter or a save.</summary>
        public void LeaveRoute()
        {
            if (rest == Node.None) return;
            long running = (rest & 1) == 0 ? ChildRunning : 0;
            for (Node child = Layout.Nodes[rest >> 1]; child.Parent != null; child = child.Parent, running = ChildRunning)
            {
                Node n = child.Parent;
                if (HasChildWord(n.Op)) Words[n.Slot] = PlaceOf(child) << 1 | running;
                if (n.Op != Op.Parallel) continue;
                ClearWords(n);
                for (int i = 0; i < n.Children.Length; i++) SetBit(n, i);
            }
            rest = Node.None;
        }
    }
}
