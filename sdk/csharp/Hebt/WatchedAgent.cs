namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>One client's watch of one agent: the frames that it has missed, and what its breakpoints must remember.</summary>
    internal sealed class WatchedAgent
    {
        public readonly Agent Agent;

        private readonly Action<Frame> tap;
        private readonly List<LevelHint> taken = new List<LevelHint>(); // in the previous frame
        private bool seen; // there was such a frame
        private long missedFrom = -1, missedTo;

        public WatchedAgent(Agent agent, Action<WatchedAgent, Frame> watcher)
        {
            Agent = agent;
            tap = frame => watcher(this, frame);
            agent.Tap(tap);
        }

        public void Stop() => Agent.Untap(tap);

        public void Miss(long tick)
        {
            if (missedFrom < 0) missedFrom = tick;
            missedTo = tick;
        }

        /// <summary>Returns the message that tells of the missed frames, once, or null.</summary>
        public string TakeGap()
        {
            if (missedFrom < 0) return null;
            string gap = LinkNotices.Gap(Agent.Id, missedFrom, missedTo);
            missedFrom = -1;
            return gap;
        }

        /// <summary>Returns what the frame hits first, or null. It must be given every frame.</summary>
        public BreakpointHit Test(Frame frame, Breakpoint[] breakpoints)
        {
            BreakpointHit hit = breakpoints.Length == 0 ? null : FirstHit(frame, breakpoints);
            seen = true;
            taken.Clear();
            for (int i = 0; i < frame.LevelList.Count; i++)
            {
                List<FrameHint> hints = frame.LevelList[i].HintList;
                for (int h = 0; h < hints.Count; h++) taken.Add(new LevelHint { Tree = Original(frame.LevelList[i]), Name = hints[h].Name, State = hints[h].State });
            }
            return hit;
        }

        private static HintState StateIn(List<FrameHint> hints, string name)
        {
            foreach (FrameHint hint in hints)
            {
                if (hint.Name == name) return hint.State;
            }
            return HintState.Neutral;
        }

        private static BreakpointHit Hit(Frame frame, int breakpoint, int e) =>
            new BreakpointHit { Agent = frame.Agent, Tick = frame.Tick, Breakpoint = breakpoint, Event = e };

        private BreakpointHit FirstHit(Frame frame, Breakpoint[] breakpoints)
        {
            for (int e = 0; e < frame.EventList.Count; e++)
            {
                for (int b = 0; b < breakpoints.Length; b++)
                {
                    if (breakpoints[b].Catches(frame.EventList[e], Agent.World.Bundle)) return Hit(frame, b, e);
                }
            }
            for (int b = 0; seen && b < breakpoints.Length; b++)
            {
                if (breakpoints[b].Hint != "" && HintChanged(frame, breakpoints[b].Hint)) return Hit(frame, b, Node.None);
            }
            return null;
        }

        private bool HintChanged(Frame frame, string name)
        {
            foreach (LevelFrame level in frame.LevelList)
            {
                if (level.Ticked && StateIn(level.HintList, name) != TookBefore(Original(level), name)) return true;
            }
            return false;
        }

        private HintState TookBefore(string tree, string name)
        {
            foreach (LevelHint hint in taken)
            {
                if (hint.Tree == tree && hint.Name == name) return hint.State;
            }
            return HintState.Neutral;
        }

        // So that a variant in a level's place is no change of hints.
        private string Original(LevelFrame level) => Agent.World.Bundle.AllTrees[level.Table].Original.Name;

        private struct LevelHint
        {
            public string Tree, Name;
            public HintState State;
        }
    }
}
