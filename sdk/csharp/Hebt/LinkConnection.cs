namespace Hebt.Internal
{
    using System;
    using System.Collections.Concurrent;
    using System.Text;
    using System.Threading;

    /// <summary>The reason why a connection ends.</summary>
    internal sealed class LinkFault : Exception
    {
        public LinkFault(string reason) : base(reason) { }

        public static string Reason(Exception thrown)
        {
            if (thrown is LinkFault) return thrown.Message;
            return (thrown is JsonFault ? "a line is no message: " : "the game's link failed: ") + thrown.Message;
        }
    }

    /// <summary>A line to send, or a frame that is still to be encoded.</summary>
    internal struct Outgoing
    {
        public string Line;
        public Frame Frame;
        public long Size; // in bytes; a frame's is a guess

        public static Outgoing Of(string line) => new Outgoing { Line = line, Size = Encoding.UTF8.GetByteCount(line) + 1L };
    }

    /// <summary>All that the game's thread and the link's share of one client. Each field has one writer.</summary>
    internal sealed class LinkConnection
    {
        public readonly ConcurrentQueue<Outgoing> Outgoing = new ConcurrentQueue<Outgoing>();
        public readonly FramePool Frames = new FramePool();

        // The game's thread writes these.
        public volatile bool Greeted;
        public volatile string Farewell; // set to have the socket closed

        // The link's thread writes these.
        public volatile int Reads, Writes; // they change whenever bytes come or go
        public volatile string Fault; // no request follows it

        private readonly ConcurrentQueue<LinkRequest> requests = new ConcurrentQueue<LinkRequest>();
        private int unheard, unheardLength;
        private long waiting;

        /// <summary>The bytes that the socket has yet to take.</summary>
        public long Waiting => Interlocked.Read(ref waiting);

        /// <summary>Whether less waits than one poll can carry out.</summary>
        public bool WantsRequests => Volatile.Read(ref unheard) < LinkLimits.RequestsInPoll && Volatile.Read(ref unheardLength) < LinkLimits.BytesInTurn;

        public void AddWaiting(long bytes) => Interlocked.Add(ref waiting, bytes);

        public void Send(Outgoing message)
        {
            AddWaiting(message.Size);
            Outgoing.Enqueue(message);
        }

        public void AddRequest(LinkRequest request)
        {
            Interlocked.Increment(ref unheard);
            Interlocked.Add(ref unheardLength, request.Line.Length);
            requests.Enqueue(request);
        }

        /// <summary>Returns the next request, or null.</summary>
        public LinkRequest TakeRequest()
        {
            LinkRequest request;
            if (Volatile.Read(ref unheard) == 0 || !requests.TryDequeue(out request)) return null;
            Interlocked.Decrement(ref unheard);
            Interlocked.Add(ref unheardLength, -request.Line.Length);
            return request;
        }
    }
}
