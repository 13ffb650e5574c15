using Hebt;

/// <summary>The game with guards that run the given stack of trees.</summary>
sealed class TreeGame : Game
{
    public readonly AgentWorld World;

    /// <summary>It is polled before each tick, if there is one.</summary>
    public LinkServer Link;

    public TreeGame(Bundle bundle, int agents, params string[] stack)
    {
        var bindings = new Bindings()
            .Action("StopMoving", call => Do(Deed.StopMoving))
            .Action("NextWaypoint", call => Do(Deed.NextWaypoint))
            .Action("FindCover", call => Do(Deed.FindCover))
            .Action("FindPathToEnemy", call => Do(Deed.FindPathToEnemy))
            .Action("FollowPath", call => Do(Deed.FollowPath))
            .Action("FaceEnemy", call => Do(Deed.FaceEnemy))
            .Action("RangeAttack", call => Do(Deed.RangeAttack))
            .Action("Reload", call => Do(Deed.Reload))
            .Condition("Alive", call => Holds(call.Agent.Id, Fact.Alive))
            .Condition("HasEnemy", call => Holds(call.Agent.Id, Fact.HasEnemy))
            .Condition("EnemyOccluded", call => Holds(call.Agent.Id, Fact.EnemyOccluded))
            .Condition("UnderAttack", call => Holds(call.Agent.Id, Fact.UnderAttack))
            .Condition("LowHealth", call => Holds(call.Agent.Id, Fact.LowHealth))
            .Condition("LowAmmo", call => Holds(call.Agent.Id, Fact.LowAmmo))
            .Condition("InCover", call => Holds(call.Agent.Id, Fact.InCover));
        World = new AgentWorld(bundle, bindings, 1);
        for (int i = 0; i < agents; i++) World.NewAgent("guard", stack);
    }

    Status Do(Deed deed) => Act(deed) ? Status.Success : Status.Running;

    protected override void TickGuards()
    {
        if (Link == null || Link.Poll()) World.Tick(0.1);
    }
}
