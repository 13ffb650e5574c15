namespace Hebt.Internal
{
    using System;

    /// <summary>Stands for an action whose object the game failed to make, so that the fault comes from its node.</summary>
    internal sealed class UnmadeAction : AgentAction
    {
        private readonly Exception cause;

        private UnmadeAction(Exception cause)
        {
            this.cause = cause;
        }

        public static AgentAction Make(Func<AgentAction> create)
        {
            try
            {
                return create() ?? new UnmadeAction(null);
            }
            catch (Exception thrown)
            {
                return new UnmadeAction(thrown);
            }
        }

        public override Status Tick(Call call)
        {
            throw Fault();
        }

        public override void Restore(string saved)
        {
            throw Fault();
        }

        private HebtException Fault() => new HebtException("the action could not be made: " + (cause?.Message ?? "its function returned null"), cause);
    }
}
