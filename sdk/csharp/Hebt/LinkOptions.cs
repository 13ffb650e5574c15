namespace Hebt
{
    using System.Collections.Generic;

    /// <summary>How a game offers its link.</summary>
    public sealed class LinkOptions
    {
        /// <summary>The game's name, which the editor shows.</summary>
        public string Name { get; set; }

        /// <summary>An IP address and a port, such as "0.0.0.0:16777". Empty is 127.0.0.1:16777, and port 0 picks a free one.</summary>
        public string Address { get; set; }

        /// <summary>What every client must give. Any address but loopback needs one.</summary>
        public string Token { get; set; }

        /// <summary>The text of the game's node libraries by file name, such as guard.nodes.yaml, for the editor to save.</summary>
        public Dictionary<string, string> Libraries { get; set; } = new Dictionary<string, string>();
    }
}
