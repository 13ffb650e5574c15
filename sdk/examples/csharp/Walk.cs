using System;
using System.Globalization;
using Hebt;

/// <summary>An action that lasts several ticks. Each agent has its own.</summary>
sealed class Walk : AgentAction
{
    int stepsLeft;

    public override void Start(Call call) => stepsLeft = call.Int("steps");

    public override Status Tick(Call call)
    {
        stepsLeft--;
        Console.WriteLine(call.Agent.Name + " walks to the " + call.Text("to") + ", " + stepsLeft + " to go");
        return stepsLeft > 0 ? Status.Running : Status.Success;
    }

    public override void Halt(Call call) => Console.WriteLine(call.Agent.Name + " stops");

    public override string Save() => stepsLeft.ToString(CultureInfo.InvariantCulture);

    public override void Restore(string saved) => stepsLeft = int.Parse(saved, CultureInfo.InvariantCulture);
}
