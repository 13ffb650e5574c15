namespace Hebt.Internal
{
    using System;

    /// <summary>Time in whole microseconds.</summary>
    internal static class Clock
    {
        /// <summary>Keeps times exact in a double, as the Lua runtime needs. It is 285 years.</summary>
        public const long Longest = 1L << 53;

        /// <summary>Rounds a duration, halves up.</summary>
        public static long Microseconds(double seconds)
        {
            // The cast forbids wider or fused arithmetic, which would round differently.
            double rounded = Math.Floor((double)(seconds * 1e6) + 0.5);
            return double.IsNaN(rounded) ? 0 : (long)Math.Max(-Longest, Math.Min(rounded, Longest));
        }
    }
}
