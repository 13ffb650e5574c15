/// <summary>The guard's behaviour written by hand as a state machine, with no hints.</summary>
struct HandGuard
{
    enum State : byte
    {
        Choosing,
        HideStop, HideFind, HideFollow,
        PatrolNext, PatrolFollow,
        FleeStop, FleeFind, FleeFollow,
        AimStop, AimFace,
        ReloadStop, ReloadFind, ReloadFollow, Reloading,
        Shooting,
        ChaseFind, ChaseFollow,
    }

    State state;

    public void Tick(Game game, int id)
    {
        if (game.Holds(id, Fact.Alive) && Step(game, id)) state = State.Choosing;
    }

    // Step returns true when the guard has finished what it was doing.
    bool Step(Game game, int id)
    {
        if (state == State.Choosing)
            state = game.Holds(id, Fact.LowHealth) && !game.Holds(id, Fact.InCover) ? State.HideStop : State.PatrolNext;
        if (state >= State.PatrolNext)
        {
            bool enemy = game.Holds(id, Fact.HasEnemy);
            if (state <= State.PatrolFollow)
            {
                if (enemy) state = State.AimStop;
            }
            else if (!enemy) return true;
            if (state >= State.AimStop && game.Holds(id, Fact.UnderAttack)) state = State.FleeStop;
        }
        for (; ; state++)
        {
            switch (state)
            {
                case State.HideStop:
                case State.FleeStop:
                case State.AimStop:
                case State.ReloadStop:
                    if (!game.Act(Deed.StopMoving)) return false;
                    break;
                case State.HideFind:
                case State.FleeFind:
                case State.ReloadFind:
                    if (!game.Act(Deed.FindCover)) return false;
                    break;
                case State.PatrolNext:
                    if (!game.Act(Deed.NextWaypoint)) return false;
                    break;
                case State.ChaseFind:
                    if (!game.Act(Deed.FindPathToEnemy)) return false;
                    break;
                case State.ReloadFollow:
                    if (!game.Act(Deed.FollowPath)) return false;
                    break;
                case State.AimFace:
                    if (!game.Act(Deed.FaceEnemy)) return false;
                    state = Attack(game, id) - 1;
                    break;
                case State.Reloading:
                    return game.Act(Deed.Reload);
                case State.Shooting:
                    return game.Act(Deed.RangeAttack);
                default:
                    return game.Act(Deed.FollowPath);
            }
        }
    }

    static State Attack(Game game, int id)
    {
        if (game.Holds(id, Fact.LowAmmo)) return State.ReloadStop;
        return game.Holds(id, Fact.EnemyOccluded) ? State.ChaseFind : State.Shooting;
    }
}
