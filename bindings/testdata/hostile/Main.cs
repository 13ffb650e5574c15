using System;
using System.IO;
using Hebt;
using Hebt.Typed;

sealed class Game : IGame
{
    static Status Say(string text)
    {
        var bytes = System.Text.Encoding.UTF8.GetBytes(text + "\n");
        Console.OpenStandardOutput().Write(bytes, 0, bytes.Length);
        return Status.Success;
    }

    public bool End_2(Call call, End_2Args args) => Say("end? " + args.End) == Status.Success;
    public Status End(ActionCall call) => Say("end");
    public Status StartEnd(ActionCall call) => Say("StartEnd");
    public Status TakeCover_2(ActionCall call) => Say("take cover");
    public Status TakeCover(ActionCall call) => Say("TakeCover");
    public Status X攻撃(ActionCall call) => Say("han");
    public Status U1F642(ActionCall call) => Say("smile"); // left out
    public Status Unnamed(ActionCall call) => Say("marks");
    public Status ToString_2(ActionCall call) => Say("ToString");
    public Status Hint(ActionCall call, HintArgs args) => args.State == HintState_2.AB_2 ? Say("second choice") : Status.Failure;

    public Status X2Fast(ActionCall call, X2FastArgs a)
    {
        if (a.Equals_2 != null || a.Mode != null || a.Call != null || a.Status != null || a.Rate != null || !a.Other.IsNone || !a.Func)
            return Status.Failure;
        return Say(FormattableString.Invariant($"true {a.HowMany_2} {a.HowMany} {a.X2FastArgs_2} {a.Value.Number} missing {a.Given}"));
    }

    static void Main()
    {
        var world = new AgentWorld(Bundle.Parse(File.ReadAllText("bundle.json")), GameBindings.Bind(new Game()));
        var agent = world.NewAgent("odd", TreeNames.X1stTree);
        agent.Set(KeyNames.Nil, 3);
        world.Tick(0.1);
        if (agent.Error != null) Say(agent.Error.ToString());
        Say(HintNames.GoOn + " " + HintNames.GoOn_2 + " " + PresetNames.VeryHard);
    }
}
