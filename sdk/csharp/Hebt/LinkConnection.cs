namespace Hebt.Internal
{
    using System;
    using System.Net.Sockets;
    using System.Text;

    /// <summary>The reason why a connection ends.</summary>
    internal sealed class LinkFault : Exception
    {
        public LinkFault(string reason) : base(reason) { }
    }

    /// <summary>Lines over a socket that never blocks.</summary>
    internal sealed class LinkConnection
    {
        private const int Chunk = 64 << 10;

        public readonly ByteQueue Outbox = new ByteQueue();

        private readonly Socket socket;
        private readonly ByteQueue inbox = new ByteQueue();
        private readonly ArraySegment<byte>[] sending = new ArraySegment<byte>[1];
        private int searched; // that many bytes of the inbox hold no line end

        public LinkConnection(Socket socket)
        {
            this.socket = socket;
        }

        /// <summary>How many bytes have come in all.</summary>
        public long Received { get; private set; }

        public void Open()
        {
            socket.Blocking = false;
            socket.NoDelay = true;
        }

        /// <summary>Returns the next line, or null if it is not whole by the time that Received reaches until.</summary>
        public string ReadLine(int longest, long until)
        {
            while (true)
            {
                int end = inbox.Count == searched ? -1 : Array.IndexOf(inbox.Bytes, (byte)'\n', inbox.Start + searched, inbox.Count - searched);
                int length = end < 0 ? inbox.Count : end - inbox.Start;
                int text = length > 0 && inbox.Bytes[inbox.Start + length - 1] == '\r' ? length - 1 : length;
                if (text > longest) throw new LinkFault("a line is too long: at most " + Decimals.Format(longest) + " bytes are allowed");
                if (end >= 0)
                {
                    string line = Encoding.UTF8.GetString(inbox.Bytes, inbox.Start, text);
                    inbox.Take(length + 1);
                    searched = 0;
                    return line;
                }
                searched = length;
                if (Received >= until || !Receive()) return null;
            }
        }

        /// <summary>Sends what the socket takes at once, and reports whether that was anything.</summary>
        public bool Flush()
        {
            int sent = 0;
            while (Outbox.Count > 0 && sent < LinkLimits.BytesInPoll)
            {
                SocketError error;
                // In Mono, the Send that takes an array spins until all is sent, even if the socket does not block.
                sending[0] = new ArraySegment<byte>(Outbox.Bytes, Outbox.Start, Math.Min(Outbox.Count, Chunk));
                int count = socket.Send(sending, SocketFlags.None, out error);
                sending[0] = default(ArraySegment<byte>);
                if (!Worked(error) || count <= 0) break;
                Outbox.Take(count);
                sent += count;
            }
            return sent > 0;
        }

        public void Close(string reason)
        {
            try
            {
                Outbox.AddLine(LinkNotices.Bye(reason));
                Flush();
                socket.Shutdown(SocketShutdown.Send);
                // Closing with unread bytes resets the connection, and the client may then lose the reason.
                for (int i = 0; i < 16 && Receive(); i++) inbox.Take(inbox.Count);
            }
            catch (Exception)
            {
                // The client has gone already.
            }
            socket.Close();
        }

        private static bool Worked(SocketError error)
        {
            if (error == SocketError.Success) return true;
            if (error == SocketError.WouldBlock || error == SocketError.Interrupted || error == SocketError.NoBufferSpaceAvailable) return false;
            throw new LinkFault("the connection is broken");
        }

        private bool Receive()
        {
            inbox.Reserve(Chunk);
            SocketError error;
            int count = socket.Receive(inbox.Bytes, inbox.End, Chunk, SocketFlags.None, out error);
            if (!Worked(error)) return false;
            if (count == 0) throw new LinkFault("the client has closed the connection");
            inbox.End += count;
            Received += count;
            return true;
        }
    }
}
