namespace Hebt
{
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>What one agent did in one tick. Nodes are named by their index in a <see cref="Table"/>, and -1 means none.</summary>
    public sealed class Frame
    {
        internal readonly List<LevelFrame> LevelList = new List<LevelFrame>();
        internal readonly List<FrameHint> OutsideList = new List<FrameHint>();
        internal readonly List<KeyValuePair<string, Value>> EntryList = new List<KeyValuePair<string, Value>>();
        internal List<FrameEvent> EventList = new List<FrameEvent>();
        internal List<Value> ValueList = new List<Value>();

        internal Frame() { }

        /// <summary>The world's tick, counted from 0.</summary>
        public long Tick { get; internal set; }
        /// <summary>The world's clock, in microseconds.</summary>
        public long Time { get; internal set; }
        /// <summary>The agent's id.</summary>
        public int Agent { get; internal set; }
        /// <summary>The agent's name.</summary>
        public string Name { get; internal set; }
        /// <summary>The agent's status after this tick.</summary>
        public Status Status { get; internal set; }
        /// <summary>Marks the extra, last frame of an agent that was taken out of its world.</summary>
        public bool Removed { get; internal set; }
        /// <summary>The preset that was chosen last, or null.</summary>
        public string Preset { get; internal set; }
        /// <summary>The stack, base first.</summary>
        public IReadOnlyList<LevelFrame> Levels => LevelList;
        /// <summary>The hints of the debugger, the game and the preset, whether or not a level took them.</summary>
        public IReadOnlyList<FrameHint> Outside => OutsideList;
        /// <summary>The whole blackboard after this tick, sorted.</summary>
        public IReadOnlyList<KeyValuePair<string, Value>> Blackboard => EntryList;
        /// <summary>All that happened since the agent's previous frame, in order.</summary>
        public IReadOnlyList<FrameEvent> Events => EventList;
        /// <summary>How many of the events came before this tick.</summary>
        public int Earlier { get; internal set; }
        /// <summary>The details of the events.</summary>
        public IReadOnlyList<Value> Values => ValueList;

        /// <summary>The frame in the form that every runtime gives it.</summary>
        public string ToJson()
        {
            var json = new JsonWriter();
            json.Open('{').Key("tick").Whole(Tick).Key("time").Whole(Time).Key("agent").Whole(Agent).Key("name").Text(Name);
            json.Key("status").Text(Spelling.Statuses[(int)Status]).Optional("removed", Removed).Optional("preset", Preset);
            json.Key("levels").Items(Levels, level => level.Write(json)).Optional("outside", Outside, hint => hint.Write(json).Close('}'));
            json.Optional("blackboard", Blackboard, entry => json.Open('{').Key("key").Text(entry.Key).Key("value").Value(entry.Value).Close('}'));
            json.Optional("events", Events, e => e.Write(json)).Optional("earlier", Earlier).Optional("values", Values, value => json.Value(value));
            return json.Close('}').ToString();
        }
    }

    /// <summary>One level of the stack in one tick.</summary>
    public sealed class LevelFrame
    {
        internal readonly List<FrameHint> HintList = new List<FrameHint>(), ChangeList = new List<FrameHint>(), SendingList = new List<FrameHint>();
        internal readonly List<int> RunningList = new List<int>();

        internal LevelFrame() { }

        /// <summary>The tree's name.</summary>
        public string Tree { get; internal set; }
        /// <summary>The index of its table.</summary>
        public int Table { get; internal set; }
        /// <summary>False if the level had ended, or an error above it came first.</summary>
        public bool Ticked { get; internal set; }
        /// <summary>Running until the level has ended.</summary>
        public Status Status { get; internal set; }
        /// <summary>Those that it took in this tick and that are not neutral, sorted.</summary>
        public IReadOnlyList<FrameHint> Hints => HintList;
        /// <summary>Its hints changed, as <see cref="Changes"/> tells.</summary>
        public bool Restarted { get; internal set; }
        /// <summary>A running uninterruptible node made it keep its hints.</summary>
        public bool Held { get; internal set; }
        /// <summary>The hints that made it restart or, while it is held, those that wait.</summary>
        public IReadOnlyList<FrameHint> Changes => ChangeList;
        /// <summary>What it is sending below after this tick.</summary>
        public IReadOnlyList<FrameHint> Sending => SendingList;
        /// <summary>Every node that is running after this tick, in ascending order.</summary>
        public IReadOnlyList<int> Running => RunningList;

        internal void Reset(string tree, int table)
        {
            Tree = tree;
            Table = table;
            Ticked = Restarted = Held = false;
            HintList.Clear();
            ChangeList.Clear();
            SendingList.Clear();
            RunningList.Clear();
        }

        internal void Write(JsonWriter json)
        {
            json.Open('{').Key("tree").Text(Tree).Key("table").Whole(Table).Optional("ticked", Ticked);
            json.Key("status").Text(Spelling.Statuses[(int)Status]).Optional("hints", Hints, hint => hint.Write(json).Close('}'));
            json.Optional("restarted", Restarted).Optional("held", Held);
            json.Optional("changes", Changes, hint => hint.Write(json).Key("was").Text(Spelling.States[(int)hint.Was]).Close('}'));
            json.Optional("sending", Sending, hint => hint.Write(json).Close('}')).Optional("running", Running, node => json.Whole(node)).Close('}');
        }
    }

    /// <summary>A hint's state and who gave it.</summary>
    public struct FrameHint
    {
        /// <summary>The hint's name.</summary>
        public string Name { get; internal set; }
        /// <summary>Its state.</summary>
        public HintState State { get; internal set; }
        /// <summary>Who gave it. In a change to neutral, this and the rest name the former sender.</summary>
        public HintSource Source { get; internal set; }
        /// <summary>The tree that sent it, or null.</summary>
        public string Tree { get; internal set; }
        /// <summary>The node that sent it.</summary>
        public int Node { get; internal set; }
        /// <summary>The sender's place in its own agent's stack.</summary>
        public int Level { get; internal set; }
        /// <summary>The id of the commander that sent it.</summary>
        public int Agent { get; internal set; }
        /// <summary>The tree that a hint being sent is meant for, or null.</summary>
        public string To { get; internal set; }
        /// <summary>In a change, the former state.</summary>
        public HintState Was { get; internal set; }

        // In all that Write gives.
        internal bool SameAs(ref FrameHint h) =>
            Name == h.Name && State == h.State && Source == h.Source && Tree == h.Tree && Node == h.Node && Level == h.Level && Agent == h.Agent && To == h.To;

        // Leaves the object open.
        internal JsonWriter Write(JsonWriter json) =>
            json.Open('{').Key("name").Text(Name).Key("state").Text(Spelling.States[(int)State]).Key("source").Text(Spelling.Sources[(int)Source])
                .Optional("tree", Tree).Key("node").Whole(Node).Key("level").Whole(Level).Key("agent").Whole(Agent).Optional("to", To);
    }
}
