namespace Hebt.Internal
{
    /// <summary>The limits on a bundle, which are the same in every runtime.</summary>
    internal static class Limits
    {
        public const int Nodes = 1000000;
        public const int Arguments = 4 * Nodes;
        public const int Depth = 500;
        public const int Trees = 65535;
        public const int Parameters = 255;
        public const int Levels = 255;
    }
}
