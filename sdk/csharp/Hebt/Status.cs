namespace Hebt
{
    /// <summary>The result of ticking a node, a level or an agent.</summary>
    public enum Status : byte
    {
        /// <summary>No result. An action must not return it.</summary>
        Idle,
        /// <summary>It goes on in the next tick.</summary>
        Running,
        /// <summary>It has ended well.</summary>
        Success,
        /// <summary>It has ended badly, and the tree goes on.</summary>
        Failure,
        /// <summary>It ends the agent.</summary>
        Error,
    }
}
