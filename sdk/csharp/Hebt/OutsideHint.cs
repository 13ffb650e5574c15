namespace Hebt.Internal
{
    /// <summary>One hint's state by each source that an agent keeps.</summary>
    internal struct OutsideHint
    {
        public HintState Debugger, Game, Preset;

        public HintState Of(HintSource source) =>
            source == HintSource.Debugger ? Debugger : source == HintSource.Game ? Game : source == HintSource.Preset ? Preset : HintState.Neutral;
    }
}
