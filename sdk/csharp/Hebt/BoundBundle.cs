namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>The game's code for an action. Only Tick is never null.</summary>
    internal sealed class BoundAction
    {
        public Action<Call> Start, Halt;
        public Func<Call, Status> Tick;
        public Func<AgentAction> Create;
    }

    /// <summary>A bundle joined to the game's code.</summary>
    internal sealed class BoundBundle
    {
        public readonly Bundle Bundle;
        public readonly Bindings Bindings;
        public readonly BoundAction[] Actions;
        public readonly Func<Call, bool>[] Conditions;
        private readonly Route[] neutralRoutes, hintedRoutes;

        public BoundBundle(Bundle bundle, Bindings bindings)
        {
            if (bundle == null) throw new HebtException("there is no bundle; load one first");
            Bundle = bundle;
            Bindings = bindings?.Copy() ?? new Bindings();
            List<string> actions = bundle.ActionNames.FindAll(name => !Bindings.Actions.ContainsKey(name));
            List<string> conditions = bundle.ConditionNames.FindAll(name => !Bindings.Conditions.ContainsKey(name));
            if (actions.Count + conditions.Count > 0) throw new UnboundException(actions, conditions);
            Actions = bundle.ActionNames.ConvertAll(name => Bindings.Actions[name]).ToArray();
            Conditions = bundle.ConditionNames.ConvertAll(name => Bindings.Conditions[name]).ToArray();
            neutralRoutes = new Route[bundle.AllTrees.Count];
            hintedRoutes = new Route[bundle.AllTrees.Count];
        }

        /// <summary>A tree's route, for a level with any hints or with none. It is built on first use.</summary>
        public Route RouteOf(Tree tree, bool hinted)
        {
            hinted &= tree.Exposed.Length > 0;
            Route[] routes = hinted ? hintedRoutes : neutralRoutes;
            return routes[tree.Index] ?? (routes[tree.Index] = new RouteBuilder(this, tree, hinted).Build());
        }
    }
}
