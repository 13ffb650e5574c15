using System;
using System.IO;
using Hebt;
using Hebt.Typed;

sealed class Walk : ActionState
{
    public int Steps;
    public override void Reset() { Steps = 0; }
}

sealed class Game : IGame, IStartFollowPath, IHaltFollowPath
{
    bool enemy, quiet;

    Status Say(string text) { if (!quiet) Console.WriteLine(text); return Status.Success; }
    void Count(string text, ActionCall call) { if (!quiet) Console.WriteLine(text + call.State<Walk>().Steps); }

    public void StartFollowPath(ActionCall call, FollowPathArgs args) { if (args.Gait == FollowPathGait.Walk) Say("start walk"); }
    public void HaltFollowPath(ActionCall call, FollowPathArgs args) => Count("halt ", call);

    public Status FollowPath(ActionCall call, FollowPathArgs args)
    {
        var steps = ++call.State<Walk>().Steps;
        Count("follow ", call);
        return steps < 2 ? Status.Running : Status.Success;
    }

    public Status StopMoving(ActionCall call) => Say("StopMoving");
    public Status NextWaypoint(ActionCall call) => Say("NextWaypoint");
    public Status FindCover(ActionCall call) => Status.Success;
    public Status FindPathToEnemy(ActionCall call) => Status.Success;
    public Status FaceEnemy(ActionCall call) => Status.Running;
    public Status RangeAttack(ActionCall call) => Status.Success;
    public Status Reload(ActionCall call) => Status.Success; // left out
    public bool Alive(Call call) => true;
    public bool HasEnemy(Call call) => enemy;
    public bool EnemyOccluded(Call call) => false;
    public bool UnderAttack(Call call) => false;
    public bool LowHealth(Call call) => false;
    public bool LowAmmo(Call call) => false;
    public bool InCover(Call call) => false;

    void Play(AgentWorld world, int ticks)
    {
        for (var tick = 0; tick < ticks; tick++)
        {
            enemy = tick % 4 == 3;
            world.Tick(0.1);
        }
    }

    static void Main()
    {
        var game = new Game();
        var bindings = GameBindings.Bind(game, GameBindings.KeepState(ActionId.FollowPath, () => new Walk()));
        var world = new AgentWorld(Bundle.Parse(File.ReadAllText("bundle.json")), bindings);
        var agent = world.NewAgent("guard", TreeNames.Guard);
        game.Play(world, 4);
        game.quiet = true;
        game.Play(world, 40);
        var before = GC.GetAllocatedBytesForCurrentThread();
        game.Play(world, 400);
        var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        if (garbage > 0 || agent.Error != null) Console.WriteLine(garbage + " bytes of garbage; error: " + agent.Error);
    }
}
