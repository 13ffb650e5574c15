namespace Hebt
{
    using System;
    using Hebt.Internal;

    // Frames, breakpoints, and holding the agents.
    public sealed partial class LinkServer
    {
        private bool paused;
        private bool wasHit; // since the clients were last told
        private long steps; // the ticks that are still to run while paused
        private long stepFrom; // the world's ticks before the next of those

        private bool MayTick => !paused || steps > 0;

        // It runs within the game's tick.
        private void TakeFrame(LinkClient client, WatchedAgent of, Frame frame)
        {
            try
            {
                NoticeSwap();
                if (client.Fault != null) return;
                client.AddFrame(of, frame);
                BreakpointHit hit = of.Test(frame, client.Breakpoints);
                if (hit == null) return;
                client.Hit = client.Hit ?? hit;
                client.Holds = paused = wasHit = true;
                steps = 0;
            }
            catch (Exception thrown)
            {
                client.Fault = LinkFault.Reason(thrown);
            }
        }

        private void NoticeTick()
        {
            bool stepped = steps > 0 && world.Ticks != stepFrom;
            if (stepped) steps--;
            stepFrom = world.Ticks;
            if (stepped || wasHit) TellState();
        }

        private void Pause(LinkClient client)
        {
            client.Holds = paused = true;
            TellState();
        }

        private void Step(LinkClient client)
        {
            client.Holds = paused = true;
            steps++;
        }

        private void Resume()
        {
            paused = false;
            steps = 0;
            foreach (LinkClient client in clients)
            {
                client.Holds = false;
                client.Hit = null;
            }
            TellState();
        }

        private void TellState()
        {
            wasHit = false;
            foreach (LinkClient client in clients)
            {
                if (client.Greeted && client.Fault == null) TellState(client);
            }
        }

        private void TellState(LinkClient client)
        {
            client.TellAgents();
            client.Tell(LinkNotices.State(world.Ticks, paused, client.Hit));
            client.Hit = null;
        }
    }
}
