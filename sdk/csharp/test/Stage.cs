using System;
using System.Collections.Generic;
using System.Globalization;
using Hebt;

/// <summary>A world for the bundles of <see cref="Json"/>, whose actions log their calls.</summary>
sealed class Stage
{
    public readonly AgentWorld World;

    /// <summary>The names for which the condition Is holds.</summary>
    public readonly HashSet<string> Facts = new HashSet<string>();

    /// <summary>Game code to run at a call, by its entry in the log, or "name?" for a condition.</summary>
    public readonly Dictionary<string, Action<Call>> Hooks = new Dictionary<string, Action<Call>>();

    readonly List<string> log = new List<string>();

    public Stage(string bundle, long seed = 1) { World = new AgentWorld(Bundle.Parse(bundle), Bindings(), seed); }

    public Bindings Bindings() => new Bindings()
        .Action("Do", () => new Counter(this))
        .Action("Move", call =>
        {
            Note(call, string.Format(CultureInfo.InvariantCulture, "move({0},{1},{2},{3},{4})",
                call.Text("to"), call.Double("speed"), call.Int("steps"), call.Bool("quietly"), call.Text("gait")));
            return Status.Success;
        })
        .Condition("Is", call =>
        {
            Hook(call, call.Text("name") + "?");
            return Facts.Contains(call.Text("name"));
        });

    public Agent Agent(params string[] stack) => World.NewAgent("agent" + World.Agents().Length, stack);

    /// <summary>Ticks, and gives the calls since the last time: "+a" is a start, "a2" a second tick, and "-a" a halt.</summary>
    public string Tick()
    {
        World.Tick(0.1);
        string calls = string.Join(" ", log);
        log.Clear();
        return calls;
    }

    public void Expect(params string[] ticks)
    {
        foreach (string calls in ticks) Check.Equal(Tick(), calls);
    }

    void Note(Call call, string entry)
    {
        log.Add(entry);
        Hook(call, entry);
    }

    void Hook(Call call, string entry)
    {
        if (Hooks.TryGetValue(entry, out Action<Call> hook)) hook(call);
    }

    sealed class Counter : AgentAction
    {
        readonly Stage stage;
        int ticks;

        public Counter(Stage stage) { this.stage = stage; }

        public override void Start(Call call)
        {
            ticks = 0;
            stage.Note(call, "+" + call.Text("name"));
        }

        public override Status Tick(Call call)
        {
            stage.Note(call, call.Text("name") + ++ticks);
            return ticks == call.Int("ticks") ? Status.Success : Status.Running;
        }

        public override void Halt(Call call) => stage.Note(call, "-" + call.Text("name"));

        public override string Save() => ticks.ToString(CultureInfo.InvariantCulture);

        public override void Restore(string saved) => ticks = int.Parse(saved, CultureInfo.InvariantCulture);
    }
}
