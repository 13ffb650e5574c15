namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>Gives names small numbers, so that a tick indexes arrays and looks nothing up.</summary>
    internal sealed class Numbering
    {
        public readonly List<string> Names = new List<string>();
        private readonly Dictionary<string, int> numbers = new Dictionary<string, int>();

        /// <summary>Returns a name's number, or -1.</summary>
        public int Find(string name)
        {
            int number;
            return name != null && numbers.TryGetValue(name, out number) ? number : -1;
        }

        public int Number(string name)
        {
            if (Find(name) < 0)
            {
                numbers[name] = Names.Count;
                Names.Add(name);
            }
            return numbers[name];
        }
    }
}
