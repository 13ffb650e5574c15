namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    // The blackboard.
    public sealed partial class Agent
    {
        internal Value[] Board; // by the bundle's key numbers

        private Bundle numbering; // the world's, but a removed agent is left out of a swap
        private List<KeyValuePair<string, Value>> others; // the keys that no tree names, sorted, or null

        /// <summary>A key's value on the blackboard, or <see cref="Value.None"/>.</summary>
        public Value Get(string key)
        {
            if (key == null) throw new ArgumentNullException(nameof(key));
            int number = numbering.KeyNumbers.Find(key);
            if (number >= 0) return Board[number];
            int place = FindOther(key);
            return place < 0 ? Value.None : others[place].Value;
        }

        /// <summary>Writes the blackboard at once. <see cref="Value.None"/> removes the key.</summary>
        public void Set(string key, Value value)
        {
            Value was = Get(key);
            if (was == value) return;
            Store(key, value);
            if (Recorder == null) return;
            Level level = CallingLevel();
            RecordWrite(level?.NewEvent(EventKind.Blackboard, level.Layout.Nodes[level.At]) ?? FrameEvent.WriteFromOutside(EventCause.Game, Node.None), key, was, value);
        }

        /// <summary>Every key that has a value, sorted.</summary>
        public KeyValuePair<string, Value>[] Blackboard()
        {
            var entries = new List<KeyValuePair<string, Value>>();
            ListBlackboard(entries);
            return entries.ToArray();
        }

        internal void ListBlackboard(List<KeyValuePair<string, Value>> entries)
        {
            int next = 0, count = others?.Count ?? 0;
            foreach (int number in numbering.SortedKeys)
            {
                if (Board[number].IsNone) continue;
                string key = numbering.KeyNumbers.Names[number];
                while (next < count && Utf8Order.Instance.Compare(others[next].Key, key) < 0) entries.Add(others[next++]);
                entries.Add(new KeyValuePair<string, Value>(key, Board[number]));
            }
            while (next < count) entries.Add(others[next++]);
        }

        // It skips an agent that has ended, whose events would pile up with no frame to take them.
        internal void RecordWrite(FrameEvent e, string key, Value was, Value now)
        {
            if (e.Node == Node.None && Recorder.Full) return;
            if (Status == Status.Running) Recorder.Add(e).Detail(key).Detail(was).Detail(now);
        }

        internal void Store(string key, Value value)
        {
            int number = numbering.KeyNumbers.Find(key);
            if (number >= 0)
            {
                Board[number] = value;
                return;
            }
            others = others ?? new List<KeyValuePair<string, Value>>();
            int place = FindOther(key);
            if (place >= 0) others.RemoveAt(place);
            if (!value.IsNone) others.Insert(place < 0 ? ~place : place, new KeyValuePair<string, Value>(key, value));
        }

        /// <summary>Gives the agent an empty blackboard and no outside hints, in a bundle's numbering.</summary>
        internal void MakeRoom(Bundle bundle)
        {
            numbering = bundle;
            int keys = bundle.KeyNumbers.Names.Count;
            Board = keys == 0 ? Array.Empty<Value>() : new Value[keys];
            Outside = new OutsideHint[bundle.HintNumbers.Names.Count];
            others = null;
        }

        // Returns the key's place, or the complement of where it would go.
        private int FindOther(string key)
        {
            int low = 0, high = others?.Count ?? 0;
            while (low < high)
            {
                int middle = (low + high) / 2, order = Utf8Order.Instance.Compare(others[middle].Key, key);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle;
            }
            return ~low;
        }
    }
}
