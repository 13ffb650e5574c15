namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.Net;
    using System.Net.Sockets;
    using Hebt.Internal;

    /// <summary>
    /// The game's end of the link, through which the editor watches a world's agents and changes their trees.
    /// It has no thread, never waits, and belongs to the world's thread.
    /// </summary>
    public sealed partial class LinkServer : IDisposable
    {
        private readonly AgentWorld world;
        private readonly string name, token;
        private readonly Dictionary<string, string> libraries;
        private readonly List<LinkClient> clients = new List<LinkClient>();
        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly Socket listener;
        private long acceptDue, served = -1; // by the clock, in milliseconds
        private bool polling, closed;

        private LinkServer(AgentWorld world, LinkOptions options)
        {
            this.world = world;
            name = options.Name;
            token = options.Token ?? "";
            libraries = new Dictionary<string, string>(options.Libraries ?? new Dictionary<string, string>());
            own = told = world.Bundle;
            listener = LinkListener.Open(options.Address, token != "");
            Address = (IPEndPoint)listener.LocalEndPoint;
        }

        /// <summary>Where it listens.</summary>
        public IPEndPoint Address { get; }

        /// <summary>Starts to listen for the editor. Nothing happens to the world but in <see cref="Poll"/>.</summary>
        /// <exception cref="HebtException">The address is malformed or in use, or is not loopback and there is no token.</exception>
        public static LinkServer Listen(AgentWorld world, LinkOptions options = null)
        {
            if (world == null) throw new ArgumentNullException(nameof(world));
            return new LinkServer(world, options ?? new LinkOptions());
        }

        /// <summary>
        /// Carries out the clients' requests and sends what is due. Call it in every frame, and tick the world
        /// once if it returns true: it returns false while the agents are held. It throws nothing.
        /// </summary>
        public bool Poll()
        {
            if (closed) return true;
            long now = clock.ElapsedMilliseconds;
            if (clients.Count == 0 && now < acceptDue || polling || world.Busy) return MayTick;
            polling = true;
            try
            {
                if (clients.Count > 0) ServeAll(now);
                if (now >= acceptDue && !closed) Accept(now);
            }
            catch (Exception thrown)
            {
                foreach (LinkClient client in clients) client.Fault = Failure(thrown);
            }
            polling = false;
            DropFaulty();
            return MayTick;
        }

        /// <summary>Stops listening, and ends every connection, with all that its client had forced or held.</summary>
        public void Close()
        {
            closed = true;
            listener.Close();
            foreach (LinkClient client in clients) client.Fault = "the game has closed its link";
            if (!polling) DropFaulty();
        }

        /// <summary>The same as <see cref="Close"/>.</summary>
        public void Dispose() => Close();

        private static string Failure(Exception thrown)
        {
            if (thrown is LinkFault) return thrown.Message;
            return (thrown is JsonFault ? "a line is no message: " : "the game's link failed: ") + thrown.Message;
        }

        private void Accept(long now)
        {
            acceptDue = now + LinkLimits.AcceptEvery;
            served = now;
            try
            {
                for (int i = 0; i <= LinkLimits.Clients && listener.Poll(0, SelectMode.SelectRead); i++) Admit(listener.Accept());
            }
            catch (SocketException)
            {
                // That client has given up, or the system is short of sockets. The others are not to blame.
            }
        }

        private void Admit(Socket socket)
        {
            var client = new LinkClient(new LinkConnection(socket), world, TakeFrame);
            clients.Add(client);
            client.Fault = "the connection is broken"; // if Open throws
            client.Connection.Open();
            bool full = clients.FindAll(other => other.Fault == null).Count == LinkLimits.Clients;
            client.Fault = full ? "the game has " + Decimals.Format(LinkLimits.Clients) + " clients already; close one" : null;
        }

        private void ServeAll(long now)
        {
            NoticeSwap();
            NoticeTick();
            // A game that polls in a tight loop need not ask the system each time.
            if (now == served) return;
            long waited = Math.Min(now - served, LinkLimits.SilenceInPoll);
            served = now;
            foreach (LinkClient client in clients)
            {
                try
                {
                    client.Silence += waited;
                    if (paused || now >= client.HearDue) Hear(client, now);
                    if (client.Fault == null) client.SendDue(now);
                }
                catch (Exception thrown)
                {
                    client.Fault = Failure(thrown);
                }
            }
        }

        private void Hear(LinkClient client, long now)
        {
            long received = client.Connection.Received, until = clock.ElapsedMilliseconds + LinkLimits.TimeInPoll;
            int lines = 0;
            for (; lines < LinkLimits.RequestsInPoll && client.Fault == null; lines++)
            {
                string line = client.Connection.ReadLine(client.Greeted ? LinkLimits.RequestLine : LinkLimits.HelloLine, received + LinkLimits.BytesInPoll);
                if (line == null) break;
                if (line.Trim() == "") continue;
                client.Silence = 0;
                if (client.Greeted) Answer(client, new LinkRequest(line));
                else Greet(client, new LinkRequest(line));
                if (clock.ElapsedMilliseconds >= until) break;
            }
            bool bytesCame = client.Connection.Received != received;
            if (client.Greeted && bytesCame) client.Silence = 0;
            // Each read is a call to the system, so a quiet client is asked less often.
            client.HearDue = bytesCame || lines > 0 || client.Silence == 0 ? now : now + LinkLimits.QuietClientEvery;
            if (client.Silence > LinkLimits.Silence) throw new LinkFault("the client has been silent for " + Decimals.Format(LinkLimits.Silence / 1000) + " seconds");
        }

        private void Greet(LinkClient client, LinkRequest hello)
        {
            if (hello.Type != "hello") throw new LinkFault("the first message must be hello");
            if (hello.Protocol < 1) throw new LinkFault("the game speaks protocol " + Decimals.Format(LinkLimits.Protocol) + ", and the client does not");
            if (token != "" && !IsToken(hello.Token)) throw new LinkFault("the token is wrong or missing; give the one that the game was started with");
            client.Greeted = true;
            client.Tell(LinkNotices.Hello(name));
            client.Tell(LinkNotices.Library(world.Code.Bindings, own, libraries));
            client.Tell(LinkNotices.Trees(revision, told));
            TellState(client);
            if (hello.Id > 0) client.Reply(hello.Id, null);
        }

        // Its time does not tell how much of a guess was right.
        private bool IsToken(string given)
        {
            int difference = given.Length ^ token.Length;
            for (int i = 0; i < given.Length; i++) difference |= given[i] ^ token[i % token.Length];
            return difference == 0;
        }

        private void DropFaulty()
        {
            for (int i = clients.Count - 1; i >= 0; i--)
            {
                LinkClient client = clients[i];
                if (client.Fault == null) continue;
                clients.RemoveAt(i);
                try
                {
                    if (client.Holds && !clients.Exists(other => other.Holds)) Resume();
                    client.Close(client.Fault);
                }
                catch (Exception thrown)
                {
                    client.Connection.Close(Failure(thrown));
                }
            }
        }
    }
}
