namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Text;

    /// <summary>
    /// Writes frame messages, with what <see cref="Frame.ToJson"/> gives, but many times faster: an agent's
    /// frames repeat the same names, events and hints, so it keeps their bytes.
    /// </summary>
    internal sealed class FrameEncoder
    {
        private const int Slots = 1024, LongestKept = 128;

        private static readonly byte[] Head = Utf8("{\"type\":\"frame\",\"frame\":{\"tick\":"), Time = Key("time"), AgentId = Key("agent"), Name = Key("name");
        private static readonly byte[] Removed = Flag("removed"), Preset = Key("preset"), Levels = Key("levels"), Outside = Key("outside");
        private static readonly byte[] Blackboard = Key("blackboard"), Entry = Utf8("{\"key\":"), EntryValue = Key("value");
        private static readonly byte[] Events = Key("events"), Earlier = Key("earlier"), Values = Key("values"), Tail = Utf8("}}\n");
        private static readonly byte[] Tree = Utf8("{\"tree\":"), Table = Key("table"), Ticked = Flag("ticked"), Hints = Key("hints");
        private static readonly byte[] Restarted = Flag("restarted"), Held = Flag("held"), Changes = Key("changes"), Sending = Key("sending"), Running = Key("running");
        private static readonly byte[] True = Utf8("true"), False = Utf8("false"), Null = Utf8("null");
        private static readonly byte[][] Statuses = Array.ConvertAll(Spelling.Statuses, word => Utf8(",\"status\":\"" + word + "\""));
        private static readonly byte[][] Was = Array.ConvertAll(Spelling.States, word => Utf8(",\"was\":\"" + word + "\""));

        private readonly Dictionary<string, byte[]> texts = new Dictionary<string, byte[]>();
        private readonly Dictionary<double, byte[]> numbers = new Dictionary<double, byte[]>();
        private readonly FrameEvent[] events = new FrameEvent[Slots];
        private readonly FrameHint[] hints = new FrameHint[Slots];
        private readonly byte[][] eventBytes = new byte[Slots][], hintBytes = new byte[Slots][];
        private readonly ByteQueue to;

        public FrameEncoder(ByteQueue to)
        {
            this.to = to;
        }

        public void Write(Frame frame)
        {
            to.Add(Head).AddWhole(frame.Tick).Add(Time).AddWhole(frame.Time).Add(AgentId).AddWhole(frame.Agent);
            to.Add(Name).Add(Text(frame.Name)).Add(Statuses[(int)frame.Status]);
            if (frame.Removed) to.Add(Removed);
            if (!string.IsNullOrEmpty(frame.Preset)) to.Add(Preset).Add(Text(frame.Preset));
            for (int i = 0; Next(Levels, i, frame.LevelList.Count); i++) Write(frame.LevelList[i]);
            Write(Outside, frame.OutsideList);
            for (int i = 0; Next(Blackboard, i, frame.EntryList.Count); i++)
            {
                to.Add(Entry).Add(Text(frame.EntryList[i].Key)).Add(EntryValue);
                Write(frame.EntryList[i].Value).AddMark('}');
            }
            for (int i = 0; Next(Events, i, frame.EventList.Count); i++) to.Add(Event(frame.EventList[i]));
            if (frame.Earlier != 0) to.Add(Earlier).AddWhole(frame.Earlier);
            for (int i = 0; Next(Values, i, frame.ValueList.Count); i++) Write(frame.ValueList[i]);
            to.Add(Tail);
        }

        private static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text);

        private static byte[] Key(string key) => Utf8(",\"" + key + "\":");

        private static byte[] Flag(string key) => Utf8(",\"" + key + "\":true");

        // Writes what comes before item i of a list that is left out if empty, or else ends the list.
        private bool Next(byte[] key, int i, int count)
        {
            if (count == 0) return false;
            if (i == 0) to.Add(key);
            to.AddMark(i == 0 ? '[' : i < count ? ',' : ']');
            return i < count;
        }

        private void Write(LevelFrame level)
        {
            to.Add(Tree).Add(Text(level.Tree)).Add(Table).AddWhole(level.Table);
            if (level.Ticked) to.Add(Ticked);
            to.Add(Statuses[(int)level.Status]);
            Write(Hints, level.HintList);
            if (level.Restarted) to.Add(Restarted);
            if (level.Held) to.Add(Held);
            for (int i = 0; Next(Changes, i, level.ChangeList.Count); i++) to.Add(Hint(level.ChangeList[i])).Add(Was[(int)level.ChangeList[i].Was]).AddMark('}');
            Write(Sending, level.SendingList);
            for (int i = 0; Next(Running, i, level.RunningList.Count); i++) to.AddWhole(level.RunningList[i]);
            to.AddMark('}');
        }

        private void Write(byte[] key, List<FrameHint> list)
        {
            for (int i = 0; Next(key, i, list.Count); i++) to.Add(Hint(list[i])).AddMark('}');
        }

        private ByteQueue Write(Value value)
        {
            if (value.Kind == ValueKind.Text) return to.Add(Text(value.Text));
            if (value.Kind != ValueKind.Number) return to.Add(value.IsNone ? Null : value.Bool ? True : False);
            double number = value.Number;
            if (number == 0 && 1 / number < 0) return to.AddMark('-').AddMark('0');
            if (Math.Abs(number) < 1e15 && number == (long)number) return to.AddWhole((long)number);
            byte[] bytes;
            if (numbers.TryGetValue(number, out bytes)) return to.Add(bytes);
            if (numbers.Count == Slots) numbers.Clear();
            return to.Add(numbers[number] = Utf8(new JsonWriter().Value(value).ToString()));
        }

        private byte[] Text(string text)
        {
            byte[] bytes;
            if (texts.TryGetValue(text, out bytes)) return bytes;
            if (texts.Count == Slots) texts.Clear();
            bytes = Utf8(Spelling.Quote(text));
            if (bytes.Length <= LongestKept) texts[text] = bytes;
            return bytes;
        }

        private byte[] Event(FrameEvent e)
        {
            int slot = unchecked(e.Node * 37 + (int)e.Kind * 3 + (int)e.Status * 257 + e.Table * 419 + e.At * 101 + e.By * 53) & (Slots - 1);
            if (eventBytes[slot] != null && events[slot].SameAs(ref e)) return eventBytes[slot];
            var json = new JsonWriter();
            e.Write(json);
            events[slot] = e;
            return eventBytes[slot] = Utf8(json.ToString());
        }

        // It leaves the object open.
        private byte[] Hint(FrameHint hint)
        {
            int slot = unchecked(hint.Name.GetHashCode() + hint.Node * 16 + (int)hint.Source * 3 + (int)hint.State + (hint.To == null ? 0 : 512)) & (Slots - 1);
            if (hintBytes[slot] != null && hints[slot].SameAs(ref hint)) return hintBytes[slot];
            hints[slot] = hint;
            return hintBytes[slot] = Utf8(hint.Write(new JsonWriter()).ToString());
        }
    }
}
