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
    /// It belongs to the world's thread and never waits for a client: a thread of its own works the sockets.
    /// </summary>
    public sealed partial class LinkServer : IDisposable
    {
        private readonly AgentWorld world;
        private readonly string name, token;
        private readonly Dictionary<string, string> libraries;
        private readonly List<LinkClient> clients = new List<LinkClient>();
        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly LinkPump pump;
        private int admitted; // of the connections that the pump has accepted
        private long served = -1; // by the clock, in milliseconds
        private bool polling, closed;

        private LinkServer(AgentWorld world, LinkOptions options)
        {
            this.world = world;
            name = options.Name;
            token = options.Token ?? "";
            libraries = new Dictionary<string, string>(options.Libraries ?? new Dictionary<string, string>());
            own = told = world.Bundle;
            Socket listener = LinkListener.Open(options.Address, token != "");
            Address = (IPEndPoint)listener.LocalEndPoint;
            pump = new LinkPump(listener);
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
            int accepted = pump.Accepted;
            if (closed || clients.Count == 0 && accepted == admitted) return closed || MayTick;
            return Serve(accepted);
        }

        /// <summary>Stops listening, and ends its thread and every connection, with all that its client had forced or held.</summary>
        public void Close()
        {
            closed = true;
            foreach (LinkClient client in clients) client.Fault = LinkNotices.Closed;
            if (!polling) DropFaulty();
        }

        /// <summary>The same as <see cref="Close"/>.</summary>
        public void Dispose() => Close();

        private bool Serve(int accepted)
        {
            if (polling || world.Busy) return MayTick;
            long now = clock.ElapsedMilliseconds;
            polling = true;
            try
            {
                if (clients.Count > 0) ServeAll(now);
                else served = now;
                while (admitted != accepted && !closed) Admit();
            }
            catch (Exception thrown)
            {
                foreach (LinkClient client in clients) client.Fault = LinkFault.Reason(thrown);
            }
            polling = false;
            DropFaulty();
            return MayTick;
        }

        private void Admit()
        {
            admitted++;
            var client = new LinkClient(pump.TakeArrival(), world, TakeFrame);
            bool full = clients.FindAll(other => other.Fault == null).Count == LinkLimits.Clients;
            clients.Add(client);
            client.Fault = full ? "the game has " + Decimals.Format(LinkLimits.Clients) + " clients already; close one" : null;
        }

        private void ServeAll(long now)
        {
            NoticeSwap();
            NoticeTick();
            long waited = Math.Min(now - served, LinkLimits.SilenceInPoll);
            served = now;
            foreach (LinkClient client in clients)
            {
                try
                {
                    client.Silence += waited;
                    Hear(client);
                    if (client.Fault == null) client.SendDue(now);
                }
                catch (Exception thrown)
                {
                    client.Fault = LinkFault.Reason(thrown);
                }
            }
        }

        private void Hear(LinkClient client)
        {
            LinkConnection connection = client.Connection;
            string fault = connection.Fault; // read first, as the requests before it still count
            long until = 0;
            for (int heard = 0; heard < LinkLimits.RequestsInPoll && client.Fault == null; heard++)
            {
                LinkRequest request = connection.TakeRequest();
                if (request == null)
                {
                    client.Fault = fault;
                    break;
                }
                if (heard == 0) until = clock.ElapsedMilliseconds + LinkLimits.TimeInPoll;
                client.Silence = 0;
                if (client.Greeted) Answer(client, request);
                else Greet(client, request);
                if (clock.ElapsedMilliseconds >= until) break;
            }
            int reads = connection.Reads;
            if (client.Greeted && client.Reads != reads) client.Silence = 0;
            client.Reads = reads;
            if (client.Silence > LinkLimits.Silence) throw new LinkFault("the client has been silent for " + Decimals.Format(LinkLimits.Silence / 1000) + " seconds");
        }

        private void Greet(LinkClient client, LinkRequest hello)
        {
            if (hello.Type != "hello") throw new LinkFault("the first message must be hello");
            if (hello.Protocol < 1) throw new LinkFault("the game speaks protocol " + Decimals.Format(LinkLimits.Protocol) + ", and the client does not");
            if (token != "" && !IsToken(hello.Token)) throw new LinkFault("the token is wrong or missing; give the one that the game was started with");
            client.Greeted = client.Connection.Greeted = true;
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
                    client.Connection.Farewell = LinkFault.Reason(thrown);
                }
            }
            if (closed) pump.Stop();
        }
    }
}
