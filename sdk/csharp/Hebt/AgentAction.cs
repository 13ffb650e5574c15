namespace Hebt
{
    /// <summary>
    /// An action that keeps state in its fields. Each agent has its own object for a running node.
    /// It is made with the agent's stack and used again for later runs, so set the fields in <see cref="Start"/>.
    /// </summary>
    public abstract class AgentAction
    {
        /// <summary>Called when the node starts, just before its first tick.</summary>
        public virtual void Start(Call call) { }

        /// <summary>Does a tick's work. The action has ended when this returns anything but <see cref="Status.Running"/>.</summary>
        public abstract Status Tick(Call call);

        /// <summary>Called exactly once if the action is stopped before it has ended.</summary>
        public virtual void Halt(Call call) { }

        /// <summary>
        /// Returns the running action's state as any text, or null if it has none.
        /// Unless this is overridden, an agent cannot be saved while the action runs.
        /// </summary>
        public virtual string Save()
        {
            throw new HebtException("it does not override Save and Restore, so its state would be lost");
        }

        /// <summary>Called in place of <see cref="Start"/> on a new object, with the text that <see cref="Save"/> gave.</summary>
        public virtual void Restore(string saved)
        {
            throw new HebtException("it does not override Restore, so its state would be lost");
        }
    }
}
