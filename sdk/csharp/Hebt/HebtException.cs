namespace Hebt
{
    using System;
    using System.Collections.Generic;

    /// <summary>A call that the runtime refused. Nothing has changed, and the message says why.</summary>
    public class HebtException : Exception
    {
        internal HebtException(string message, Exception cause = null) : base(message, cause) { }
    }

    /// <summary>A bundle or a saved state that is damaged, is too new, or cannot run.</summary>
    public sealed class LoadException : HebtException
    {
        internal LoadException(string message, Exception cause = null) : base(message, cause) { }
    }

    /// <summary>Lists all that a bundle needs and the game has not bound.</summary>
    public sealed class UnboundException : HebtException
    {
        internal UnboundException(List<string> actions, List<string> conditions) : base(Describe(actions, conditions))
        {
            Actions = actions;
            Conditions = conditions;
        }

        /// <summary>The missing actions.</summary>
        public IReadOnlyList<string> Actions { get; }

        /// <summary>The missing conditions.</summary>
        public IReadOnlyList<string> Conditions { get; }

        private static string Describe(List<string> actions, List<string> conditions)
        {
            var parts = new List<string>();
            if (actions.Count > 0) parts.Add("actions " + string.Join(", ", actions));
            if (conditions.Count > 0) parts.Add("conditions " + string.Join(", ", conditions));
            return "the trees use " + string.Join(" and ", parts) + ", which the game has not bound";
        }
    }
}
