namespace Hebt.Internal
{
    /// <summary>The limits of the link. Times are in milliseconds.</summary>
    internal static class LinkLimits
    {
        // The protocol's.
        public const int Protocol = 1, Port = 16777;
        public const int HelloLine = 4 << 10, RequestLine = 16 << 20, NoticeLine = 64 << 20, FrameLine = 16 << 20;
        public const int Clients = 8, Watched = 64, Breakpoints = 1000, Forced = 1000, AgentsInNotice = 1000;
        public const int WaitingFrames = 4 << 20;
        public const int Silence = 5000;
        public const int DefaultRate = 10, MaxRate = 60;

        // What one poll does for one client.
        public const int RequestsInPoll = 1000, TimeInPoll = 4;

        /// <summary>What the link's thread reads or sends for one client before it turns to the next.</summary>
        public const int BytesInTurn = 1 << 20;
        /// <summary>The clients, and those that wait for a poll to admit or refuse them.</summary>
        public const int Sockets = 2 * Clients + 1;

        /// <summary>See <see cref="JsonReader.Read"/>. It is enough for any real bundle that fits on a line.</summary>
        public const int JsonEffort = 2000000;
        /// <summary>The replies that may gather while a client takes no byte.</summary>
        public const int UnreadReplies = 10000;
        public const int AcceptEvery = 100, PumpEvery = 5, AgentsEvery = 100;
        /// <summary>However long the game went without polling, no more than this counts as a client's silence.</summary>
        public const int SilenceInPoll = 1000;
    }
}
