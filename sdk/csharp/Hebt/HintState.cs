namespace Hebt
{
    /// <summary>Whether a hint favours its branches, or the opposite.</summary>
    public enum HintState : byte
    {
        /// <summary>Its branches keep their place.</summary>
        Neutral,
        /// <summary>Its branches are tried first.</summary>
        Positive,
        /// <summary>Its branches are tried last.</summary>
        Negative,
    }

    /// <summary>Who gave a hint, strongest first.</summary>
    public enum HintSource : byte
    {
        /// <summary>A debugger.</summary>
        Debugger,
        /// <summary>The game's code.</summary>
        Game,
        /// <summary>The agent's commander.</summary>
        Commander,
        /// <summary>A hint tree higher in the same stack.</summary>
        Level,
        /// <summary>The chosen preset.</summary>
        Preset,
    }
}
