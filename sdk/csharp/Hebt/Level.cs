namespace Hebt.Internal
{
    using System;

    /// <summary>One tree in one agent's stack, with all that ticks and halts it. It is also the game's <see cref="Call"/>.</summary>
    internal sealed partial class Level : Call
    {
        public const string NoReason = "the action gave an error";

        public Tree Layout;
        public readonly long[] Words; // laid out by Expander
        public readonly TakenHint[] Taken; // by the tree's exposed hints
        public readonly Value[] Args; // of the running nodes that have $ values
        public readonly AgentAction[] States; // of the actions that keep one, or null if none does
        public int Index; // in the stack
        public int Locks; // how many uninterruptible nodes are running
        public Status Status = Status.Running;
        public bool Started; // its root is running
        public bool Stale = true; // the hints on offer may differ from those taken

        private BoundBundle code;
        private Route route; // for the hints taken
        private int rest = Node.None; // if there is one, the words of inlined nodes are out of date
        private Recorder recorder; // only while it ticks or halts

        public Level(Agent agent, BoundBundle code, Tree tree) : base(agent)
        {
            Words = new long[tree.Words];
            Taken = tree.Exposed.Length == 0 ? Array.Empty<TakenHint>() : new TakenHint[tree.Exposed.Length];
            Args = tree.Args == 0 ? Array.Empty<Value>() : new Value[tree.Args];
            for (int i = 0; i < tree.States.Count; i++)
            {
                Func<AgentAction> create = code.Actions[tree.States[i]].Create;
                if (create == null) continue;
                States = States ?? new AgentAction[tree.States.Count];
                States[i] = UnmadeAction.Make(create);
            }
            Bind(code, tree);
        }

        public AgentAction CalledState => States[Layout.Nodes[At].Memory];

        private long Now => Agent.World.Now;

        /// <summary>Gives the level its tree, or after a swap the same tree of another bundle.</summary>
        public void Bind(BoundBundle to, Tree tree)
        {
            LeaveRoute();
            code = to;
            Layout = tree;
            code.RouteOf(tree, true); // now, so that a change of hints need not
            code.RouteOf(tree, false);
            WeighHints();
        }

        /// <summary>Takes the level's hints, restarts it if they have changed, and ticks its root.</summary>
        public void TickRoot(Recorder watching)
        {
            if (watching != null)
            {
                TickWatched(watching);
                return;
            }
            if (Stale)
            {
                TakeHintsOrRestart();
                if (Agent.Error != null) return;
            }
            Status result = Agent.Forced == null ? Follow() : TickForced();
            if (result == Status.Running) Started = true;
            else Conclude(result);
        }

        /// <summary>Halts the level, if it has started.</summary>
        public void HaltRoot(EventCause cause, Recorder watching)
        {
            if (!Started) return;
            Recorder former = recorder;
            recorder = watching;
            Started = false;
            if (rest != Node.None && watching == null)
            {
                HaltRest();
            }
            else
            {
                LeaveRoute();
                Halt(Layout.Nodes[0], new Reason { Cause = cause, By = Node.None });
            }
            ClearHints();
            recorder = former;
        }

        /// <summary>Gives the agent its error. The first is kept, as any later one is its consequence.</summary>
        public Status Fail(Node n, string reason, Exception thrown = null)
        {
            if (Agent.Error != null) return Status.Error;
            WrittenNode d = n.Written;
            Agent.Error = new NodeError(Agent.Name, d.Tree.Name, d.Id, d.TypeName, d.Label, reason, thrown);
            if (recorder != null) recorder.Add(NewEvent(EventKind.Error, n)).Detail(reason);
            return Status.Error;
        }

        private void TickWatched(Recorder watching)
        {
            LeaveRoute();
            recorder = watching;
            if (Stale) TakeHintsOrRestart();
            watching.LevelTicks(this);
            if (Agent.Error == null) Conclude(Tick(Layout.Nodes[0], !Started));
            recorder = null;
        }

        // A route calls the game's code directly, so only the interpreter can force a result.
        private Status TickForced()
        {
            LeaveRoute();
            return Tick(Layout.Nodes[0], !Started);
        }

        private void TakeHintsOrRestart()
        {
            if (!TakeHints() || !Started) return;
            if (recorder != null) recorder.Restart(this, NewEvent(EventKind.Restart, Layout.Nodes[0]));
            HaltRoot(EventCause.Restart, recorder);
        }

        private void Conclude(Status result)
        {
            Status = result;
            Started = result == Status.Running;
            if (Started) return;
            ClearHints();
            SendingChanged();
        }
    }
}
