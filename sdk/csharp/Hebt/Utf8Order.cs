namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>Orders texts by their UTF-8 bytes, as every runtime does.</summary>
    internal sealed class Utf8Order : IComparer<string>
    {
        public static readonly Utf8Order Instance = new Utf8Order();

        public static string[] Sorted(IEnumerable<string> texts)
        {
            var list = new List<string>(texts);
            list.Sort(Instance);
            return list.ToArray();
        }

        public int Compare(string x, string y)
        {
            for (int i = 0; i < x.Length && i < y.Length; i++)
            {
                if (x[i] != y[i]) return Weight(x[i]) - Weight(y[i]);
            }
            return x.Length - y.Length;
        }

        // A surrogate stands for a character beyond all those that need none.
        private static int Weight(char c) => char.IsSurrogate(c) ? c + 0x10000 : c;
    }
}
