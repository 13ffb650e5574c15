namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>
    /// Maps the names of library actions and conditions to the game's code. It may hold names that a bundle
    /// does not use, and binding a name again replaces it for the worlds made afterwards.
    /// An exception from the game's code ends that agent with an error, and no other.
    /// </summary>
    public sealed class Bindings
    {
        internal readonly Dictionary<string, BoundAction> Actions = new Dictionary<string, BoundAction>();
        internal readonly Dictionary<string, Func<Call, bool>> Conditions = new Dictionary<string, Func<Call, bool>>();

        /// <summary>Binds a condition.</summary>
        public Bindings Condition(string name, Func<Call, bool> test)
        {
            if (test == null) Conditions.Remove(name);
            else Conditions[name] = test;
            return this;
        }

        /// <summary>
        /// Binds an action. Start is called just before its first tick. It has ended when tick returns anything
        /// but <see cref="Status.Running"/>; if it is stopped before that, halt is called exactly once.
        /// </summary>
        public Bindings Action(string name, Func<Call, Status> tick, Action<Call> start = null, Action<Call> halt = null)
        {
            if (tick == null) Actions.Remove(name);
            else Actions[name] = new BoundAction { Start = start, Tick = tick, Halt = halt };
            return this;
        }

        /// <summary>Binds an action that has state. Create is called when an agent gets a tree, and not while it runs one.</summary>
        public Bindings Action(string name, Func<AgentAction> create)
        {
            if (create == null) Actions.Remove(name);
            else Actions[name] = new BoundAction { Create = create, Start = StartState, Tick = TickState, Halt = HaltState };
            return this;
        }

        internal Bindings Copy()
        {
            var copy = new Bindings();
            foreach (var entry in Actions) copy.Actions[entry.Key] = entry.Value;
            foreach (var entry in Conditions) copy.Conditions[entry.Key] = entry.Value;
            return copy;
        }

        private static void StartState(Call call) => ((Level)call).CalledState.Start(call);

        private static Status TickState(Call call) => ((Level)call).CalledState.Tick(call);

        private static void HaltState(Call call) => ((Level)call).CalledState.Halt(call);
    }
}
