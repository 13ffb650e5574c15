namespace Hebt.Internal
{
    using System;
    using System.Net.Sockets;
    using System.Text;

    /// <summary>A connection's work on the link's thread: lines over a socket that never blocks.</summary>
    internal sealed class LinkSocket
    {
        private const int Chunk = 64 << 10;

        private readonly Socket socket;
        private readonly LinkConnection connection;
        private readonly ByteQueue inbox = new ByteQueue(), outbox = new ByteQueue();
        private readonly ArraySegment<byte>[] sending = new ArraySegment<byte>[1];
        private int searched; // that many bytes of the inbox hold no line end
        private long received;
        private bool heardFirst;
        private FrameEncoder encoder;

        public LinkSocket(Socket socket, LinkConnection connection)
        {
            this.socket = socket;
            this.connection = connection;
        }

        public bool Closed { get; private set; }

        /// <summary>Reads and sends what it can at once, and reports whether that was anything. It throws nothing.</summary>
        public bool Work()
        {
            if (connection.Farewell != null)
            {
                Close();
                return true;
            }
            int before = connection.Reads + connection.Writes;
            try
            {
                if (connection.Fault == null) Read();
                Flush();
            }
            catch (Exception thrown)
            {
                connection.Fault = connection.Fault ?? LinkFault.Reason(thrown);
            }
            return connection.Reads + connection.Writes != before;
        }

        public void Close()
        {
            Closed = true;
            try
            {
                connection.Send(Outgoing.Of(LinkNotices.Bye(connection.Farewell ?? LinkNotices.Closed)));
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

        private void Read()
        {
            long until = received + LinkLimits.BytesInTurn;
            // What follows the first message stays unread until the game has accepted that one.
            while (connection.WantsRequests && (!heardFirst || connection.Greeted))
            {
                string line = ReadLine(heardFirst ? LinkLimits.RequestLine : LinkLimits.HelloLine, until);
                if (line == null) return;
                if (line.Trim() == "") continue;
                connection.AddRequest(new LinkRequest(line));
                heardFirst = true;
            }
        }

        // Returns the next line, or null if it is not whole by the time that received reaches until.
        private string ReadLine(int longest, long until)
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
                if (received >= until || !Receive()) return null;
            }
        }

        private void Flush()
        {
            for (int sent = 0; sent < LinkLimits.BytesInTurn;)
            {
                Outgoing next;
                while (outbox.Count < Chunk && connection.Outgoing.TryDequeue(out next)) Encode(next);
                if (outbox.Count == 0) return;
                SocketError error;
                // In Mono, the Send that takes an array spins until all is sent, even if the socket does not block.
                sending[0] = new ArraySegment<byte>(outbox.Bytes, outbox.Start, Math.Min(outbox.Count, Chunk));
                int count = socket.Send(sending, SocketFlags.None, out error);
                sending[0] = default(ArraySegment<byte>);
                if (!Worked(error) || count <= 0) return;
                outbox.Take(count);
                connection.AddWaiting(-count);
                connection.Writes++;
                sent += count;
            }
        }

        private void Encode(Outgoing message)
        {
            Frame frame = message.Frame;
            if (frame == null)
            {
                outbox.AddLine(message.Line);
                return;
            }
            int before = outbox.Count;
            (encoder ?? (encoder = new FrameEncoder(outbox))).Write(frame);
            if (outbox.Count - before > LinkLimits.FrameLine)
            {
                outbox.End = outbox.Start + before;
                outbox.AddLine(LinkNotices.Gap(frame.Agent, frame.Tick, frame.Tick));
            }
            connection.AddWaiting(outbox.Count - before - message.Size);
            connection.Frames.GiveBack(message);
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
            received += count;
            connection.Reads++;
            return true;
        }
    }
}
