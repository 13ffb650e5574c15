using System.Runtime.CompilerServices;

/// <summary>The guard's actions. Those from FollowPath on last up to four ticks.</summary>
enum Deed { StopMoving, NextWaypoint, FindCover, FindPathToEnemy, FollowPath, FaceEnemy, RangeAttack, Reload }

/// <summary>The guard's conditions.</summary>
enum Fact { Alive, HasEnemy, EnemyOccluded, UnderAttack, LowHealth, LowAmmo, InCover }

/// <summary>A game whose conditions change every 16 ticks, and whose actions only count.</summary>
abstract class Game
{
    public readonly long[] Counts = new long[(int)Deed.Reload + 1];
    int ticks;

    // Mono does not inline these two unasked, which would slow the state machine and flatter the tree.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Holds(int agent, Fact fact) => ((((ticks >> 4) + agent) << 1 | 1) >> (int)fact & 1) == 1;

    /// <summary>Counts the action, and says whether it has ended.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Act(Deed deed)
    {
        Counts[(int)deed]++;
        return deed < Deed.FollowPath || (ticks & 3) == 0;
    }

    public void Tick()
    {
        TickGuards();
        ticks++;
    }

    protected abstract void TickGuards();
}

/// <summary>The game with guards written by hand.</summary>
sealed class HandGame : Game
{
    readonly HandGuard[] guards;

    public HandGame(int agents) { guards = new HandGuard[agents]; }

    protected override void TickGuards()
    {
        for (int id = 0; id < guards.Length; id++) guards[id].Tick(this, id);
    }
}
