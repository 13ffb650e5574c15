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
        public long Silence, HearDue; // in milliseconds
        public string Fault; // why it must be dropped, or null

        private readonly ByteQueue batch = new ByteQueue(); // the frames that are not yet due
        private readonly KnownAgents known;
        private readonly Action<LinkClient, WatchedAgent, Frame> watcher;
        private List<WatchedAgent> watched = new List<WatchedAgent>();
        private FrameEncoder encoder;
        private long batchEvery, batchDue, agentsDue;
        private int unreadReplies;
        private long largestNotice;

        public LinkClient(LinkConnection connection, AgentWorld world, Action<LinkClient, WatchedAgent, Frame> watcher)
        {
            Connection = connection;
            known = new KnownAgents(world);
            this.watcher = watcher;
        }

        private ByteQueue Outbox => Connection.Outbox;

        private bool Behind => Outbox.Count + batch.Count >= LinkLimits.WaitingFrames;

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
            of.TellGap(batch);
            int before = batch.Count;
            (encoder ?? (encoder = new FrameEncoder(batch))).Write(frame);
            largestNotice = Math.Max(largestNotice, batch.Count - before);
            if (batch.Count - before <= LinkLimits.NoticeLine) return;
            batch.End = batch.Start + before;
            of.Miss(frame.Tick);
        }

        /// <summary>Queues a message after the frames so far.</summary>
        public void Tell(string notice)
        {
            if (Fault != null) return;
            ReleaseFrames();
            int before = Outbox.Count;
            Outbox.AddLine(notice);
            if (Outbox.Count - before > LinkLimits.NoticeLine)
            {
                Outbox.End = Outbox.Start + before;
                Fault = "the game's trees or libraries are too large for the link";
            }
            Queued(Outbox.Count - before);
        }

        public void TellAgents()
        {
            if (!known.MayDiffer) return;
            // An agent's last frame comes before the news that it has gone.
            if (watched.Exists(one => one.Agent.Removed)) ReleaseFrames();
            watched.RemoveAll(one => one.Agent.Removed);
            Overrides.ForgetRemoved();
            int before = Outbox.Count;
            known.Tell(Outbox);
            Queued(Outbox.Count - before);
        }

        public void Reply(long id, string error)
        {
            TellAgents();
            Tell(LinkNotices.Reply(id, error));
            if (++unreadReplies > LinkLimits.UnreadReplies) Fault = "the client goes on asking, and does not read the replies";
        }

        public void SendDue(long now)
        {
            if (now >= batchDue && Outbox.Count < LinkLimits.WaitingFrames)
            {
                ReleaseFrames();
                batchDue = now - batchDue < batchEvery ? batchDue + batchEvery : now + batchEvery;
            }
            // For a client that is behind, the changes gather in the world and not in the outbox.
            if (Greeted && now >= agentsDue && known.MayDiffer && Outbox.Count < LinkLimits.WaitingFrames)
            {
                TellAgents();
                agentsDue = now + LinkLimits.AgentsEvery;
            }
            if (Connection.Flush()) unreadReplies = 0;
        }

        public void Close(string reason)
        {
            ReleaseFrames();
            foreach (WatchedAgent one in watched) one.Stop();
            Overrides.Undo();
            Connection.Close(reason);
        }

        // Beyond the frames, there is room for a few of the largest messages that this game has.
        private void Queued(int bytes)
        {
            largestNotice = Math.Max(largestNotice, bytes);
            if (Outbox.Count > 2L * LinkLimits.WaitingFrames + 4 * largestNotice) Fault = "the client does not read what the game sends";
        }

        private void ReleaseFrames()
        {
            foreach (WatchedAgent one in watched) one.TellGap(batch);
            Outbox.Add(batch.Bytes, batch.Start, batch.Count);
            batch.Take(batch.Count);
        }
    }
}
