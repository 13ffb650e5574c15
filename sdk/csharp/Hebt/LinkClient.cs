namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>One client of the link: what waits to be sent to it, and what must be undone when it leaves.</summary>
    internal sealed class LinkClient
    {
        public readonly LinkConnection Connection;
        public readonly Overrides Overrides = new Overrides();
        public Breakpoint[] Breakpoints = Array.Empty<Breakpoint>();
        public BreakpointHit Hit; // not yet told
        public bool Greeted, Holds;
        public long Silence; // in milliseconds
        public int Reads; // the connection's, at the last poll
        public string Fault; // why it must be dropped, or null

        private readonly List<Outgoing> batch = new List<Outgoing>(); // the frames that are not yet due
        private readonly KnownAgents known;
        private readonly Action<LinkClient, WatchedAgent, Frame> watcher;
        private List<WatchedAgent> watched = new List<WatchedAgent>();
        private long batchSize;
        private long batchEvery, batchDue, agentsDue;
        private int unreadReplies, writes;
        private long largestNotice;

        public LinkClient(LinkConnection connection, AgentWorld world, Action<LinkClient, WatchedAgent, Frame> watcher)
        {
            Connection = connection;
            known = new KnownAgents(world);
            this.watcher = watcher;
        }

        private bool Behind => Connection.Waiting + batchSize >= LinkLimits.WaitingFrames;

        public void Watch(List<Agent> agents, double rate)
        {
            ReleaseFrames();
            List<WatchedAgent> former = watched;
            watched = agents.ConvertAll(agent => former.Find(one => one.Agent == agent) ?? new WatchedAgent(agent, (one, frame) => watcher(this, one, frame)));
            foreach (WatchedAgent one in former)
            {
                if (!watched.Contains(one)) one.Stop();
            }
            batchEvery = (long)(1000 / rate);
            batchDue = 0;
        }

        public void AddFrame(WatchedAgent of, Frame frame)
        {
            if (Behind)
            {
                of.Miss(frame.Tick);
                return;
            }
            AddGap(of);
            AddToBatch(Connection.Frames.Copy(frame));
        }

        /// <summary>Queues a message after the frames so far.</summary>
        public void Tell(string notice)
        {
            if (Fault != null) return;
            ReleaseFrames();
            Send(notice);
        }

        public void TellAgents()
        {
            if (!known.MayDiffer) return;
            // An agent's last frame comes before the news that it has gone.
            if (watched.Exists(one => one.Agent.Removed)) ReleaseFrames();
            watched.RemoveAll(one => one.Agent.Removed);
            Overrides.ForgetRemoved();
            known.Tell(Send);
        }

        public void Reply(long id, string error)
        {
            TellAgents();
            Tell(LinkNotices.Reply(id, error));
            if (++unreadReplies > LinkLimits.UnreadReplies) Fault = "the client goes on asking, and does not read the replies";
        }

        public void SendDue(long now)
        {
            if (now >= batchDue && Connection.Waiting < LinkLimits.WaitingFrames)
            {
                ReleaseFrames();
                batchDue = now - batchDue < batchEvery ? batchDue + batchEvery : now + batchEvery;
            }
            // For a client that is behind, the changes gather in the world and not in the outbox.
            if (Greeted && now >= agentsDue && known.MayDiffer && Connection.Waiting < LinkLimits.WaitingFrames)
            {
                TellAgents();
                agentsDue = now + LinkLimits.AgentsEvery;
            }
            if (writes == Connection.Writes) return;
            writes = Connection.Writes;
            unreadReplies = 0;
        }

        public void Close(string reason)
        {
            ReleaseFrames();
            foreach (WatchedAgent one in watched) one.Stop();
            Overrides.Undo();
            Connection.Farewell = reason;
        }

        private void Send(string notice)
        {
            Outgoing message = Outgoing.Of(notice);
            if (message.Size > LinkLimits.NoticeLine)
            {
                Fault = "the game's trees or libraries are too large for the link";
                return;
            }
            Connection.Send(message);
            // Beyond the frames, there is room for a few of the largest messages that this game has.
            largestNotice = Math.Max(largestNotice, message.Size);
            if (Connection.Waiting > 2L * LinkLimits.WaitingFrames + 4 * largestNotice) Fault = "the client does not read what the game sends";
        }

        private void AddGap(WatchedAgent of)
        {
            string gap = of.TakeGap();
            if (gap != null) AddToBatch(Outgoing.Of(gap));
        }

        private void AddToBatch(Outgoing message)
        {
            batch.Add(message);
            batchSize += message.Size;
            if (message.Size > largestNotice) largestNotice = message.Size;
        }

        private void ReleaseFrames()
        {
            for (int i = 0; i < watched.Count; i++) AddGap(watched[i]);
            for (int i = 0; i < batch.Count; i++) Connection.Send(batch[i]);
            batch.Clear();
            batchSize = 0;
        }
    }
}
