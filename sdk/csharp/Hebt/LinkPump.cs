namespace Hebt.Internal
{
    using System;
    using System.Collections.Concurrent;
    using System.Collections.Generic;
    using System.Net.Sockets;
    using System.Threading;

    /// <summary>The link's thread. It makes every call to a socket, and never touches the world.</summary>
    internal sealed class LinkPump
    {
        private readonly Socket listener;
        private readonly Thread thread;
        private readonly List<LinkSocket> sockets = new List<LinkSocket>();
        private readonly ConcurrentQueue<LinkConnection> arrivals = new ConcurrentQueue<LinkConnection>();
        private readonly object rest = new object();
        private volatile int accepted;
        private volatile bool stopping;

        public LinkPump(Socket listener)
        {
            this.listener = listener;
            thread = new Thread(Run) { IsBackground = true, Name = "HeBT link" };
            thread.Start();
        }

        /// <summary>How many connections there have been. Each can be taken once.</summary>
        public int Accepted => accepted;

        public LinkConnection TakeArrival()
        {
            LinkConnection connection;
            arrivals.TryDequeue(out connection);
            return connection;
        }

        /// <summary>Returns when the clients have been told and the port is free.</summary>
        public void Stop()
        {
            lock (rest)
            {
                stopping = true;
                Monitor.Pulse(rest);
            }
            thread.Join();
        }

        private void Run()
        {
            try
            {
                while (!stopping)
                {
                    LinkConnection arrival = Accept();
                    bool busy = arrival != null;
                    foreach (LinkSocket socket in sockets) busy |= socket.Work();
                    sockets.RemoveAll(socket => socket.Closed);
                    // Only now, so that the game hears first of a client that left to make room for this one.
                    if (arrival != null)
                    {
                        arrivals.Enqueue(arrival);
                        accepted++;
                    }
                    if (!busy) Rest();
                }
            }
            finally
            {
                listener.Close();
                foreach (LinkSocket socket in sockets) socket.Close();
            }
        }

        // The game does not wake it for work, as that would be a call to the system within a tick.
        private void Rest()
        {
            lock (rest)
            {
                if (!stopping) Monitor.Wait(rest, sockets.Count == 0 ? LinkLimits.AcceptEvery : LinkLimits.PumpEvery);
            }
        }

        private LinkConnection Accept()
        {
            Socket socket = null;
            try
            {
                if (sockets.Count >= LinkLimits.Sockets || !listener.Poll(0, SelectMode.SelectRead)) return null;
                socket = listener.Accept();
                socket.Blocking = false;
                socket.NoDelay = true;
                var connection = new LinkConnection();
                sockets.Add(new LinkSocket(socket, connection));
                return connection;
            }
            catch (Exception)
            {
                // That client has given up, or the system is short of sockets. The others are not to blame.
                socket?.Close();
                return null;
            }
        }
    }
}
