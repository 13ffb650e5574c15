namespace Hebt.Internal
{
    using System.Collections.Concurrent;
    using System.Collections.Generic;

    /// <summary>Copies of frames, which the game's thread fills and the link's gives back.</summary>
    internal sealed class FramePool
    {
        private const int MostKept = 512, LargestKept = 16 << 10;

        // About what each takes as JSON, without its texts.
        private const int FrameBytes = 120, LevelBytes = 70, HintBytes = 100, EventBytes = 56, EntryBytes = 24, ValueBytes = 8, NodeBytes = 4;

        private readonly ConcurrentQueue<Frame> spare = new ConcurrentQueue<Frame>();

        public Outgoing Copy(Frame from)
        {
            Frame to;
            if (!spare.TryDequeue(out to)) to = new Frame();
            to.Tick = from.Tick;
            to.Time = from.Time;
            to.Agent = from.Agent;
            to.Name = from.Name;
            to.Status = from.Status;
            to.Removed = from.Removed;
            to.Preset = from.Preset;
            to.Earlier = from.Earlier;
            long size = FrameBytes + from.Name.Length + Copy(from.OutsideList, to.OutsideList);
            int levels = from.LevelList.Count;
            while (to.LevelList.Count > levels) to.LevelList.RemoveAt(to.LevelList.Count - 1);
            while (to.LevelList.Count < levels) to.LevelList.Add(new LevelFrame());
            for (int i = 0; i < levels; i++) size += Copy(from.LevelList[i], to.LevelList[i]);
            for (int i = 0; i < from.EntryList.Count; i++)
            {
                KeyValuePair<string, Value> entry = from.EntryList[i];
                to.EntryList.Add(entry);
                size += EntryBytes + entry.Key.Length + entry.Value.Text.Length;
            }
            for (int i = 0; i < from.ValueList.Count; i++)
            {
                Value value = from.ValueList[i];
                to.ValueList.Add(value);
                size += ValueBytes + value.Text.Length;
            }
            to.EventList.AddRange(from.EventList);
            return new Outgoing { Frame = to, Size = size + (long)EventBytes * from.EventList.Count };
        }

        public void GiveBack(Outgoing sent)
        {
            if (sent.Size > LargestKept || spare.Count >= MostKept) return;
            Frame frame = sent.Frame;
            frame.OutsideList.Clear();
            frame.EntryList.Clear();
            frame.EventList.Clear();
            frame.ValueList.Clear();
            foreach (LevelFrame level in frame.LevelList) level.Reset(null, 0);
            spare.Enqueue(frame);
        }

        private static long Copy(LevelFrame from, LevelFrame to)
        {
            to.Tree = from.Tree;
            to.Table = from.Table;
            to.Ticked = from.Ticked;
            to.Status = from.Status;
            to.Restarted = from.Restarted;
            to.Held = from.Held;
            for (int i = 0; i < from.RunningList.Count; i++) to.RunningList.Add(from.RunningList[i]);
            return LevelBytes + from.Tree.Length + NodeBytes * from.RunningList.Count
                + Copy(from.HintList, to.HintList) + Copy(from.ChangeList, to.ChangeList) + Copy(from.SendingList, to.SendingList);
        }

        private static long Copy(List<FrameHint> from, List<FrameHint> to)
        {
            for (int i = 0; i < from.Count; i++) to.Add(from[i]);
            return (long)HintBytes * from.Count;
        }
    }
}
