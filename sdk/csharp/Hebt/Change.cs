namespace Hebt.Internal
{
    /// <summary>A change of stack, or with no trees a removal.</summary>
    internal struct Change
    {
        public Agent Agent;
        public Tree[] Trees;
        public Preset Preset;

        public void Apply()
        {
            if (Agent.Removed) return;
            if (Trees == null) Agent.Leave();
            else Agent.Restack(Trees, Preset);
        }
    }
}
