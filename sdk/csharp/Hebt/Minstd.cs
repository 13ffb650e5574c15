namespace Hebt.Internal
{
    /// <summary>The generator that every runtime draws from.</summary>
    internal static class Minstd
    {
        public const int Modulus = 2147483647;

        public static int Seeded(long seed) => (int)(1 + seed % (Modulus - 1));

        /// <summary>Steps a world's generator to the start of its next agent's.</summary>
        public static int Spawn(int state) => (int)(state * 16807L % Modulus);

        public static double Draw(ref int state)
        {
            state = (int)(state * 48271L % Modulus);
            return (double)state / Modulus;
        }
    }
}
