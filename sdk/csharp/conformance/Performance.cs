namespace Hebt.Conformance
{
    using Hebt.Internal;

    /// <summary>One run of an action, by the stand-in that was in force when it started.</summary>
    internal sealed class Performance : AgentAction
    {
        private readonly Stage stage;
        private long ticksLeft;
        private Status result;
        private JsonObject then;

        public Performance(Stage stage)
        {
            this.stage = stage;
        }

        public override void Start(Call call)
        {
            var actor = (Actor)stage.Note("start", call).Data;
            JsonObject standIn = actor.StandIn(call) ?? new JsonObject();
            ticksLeft = (long)standIn.Number("ticks");
            result = standIn.Has("result") ? (Status)standIn.Word("result", Spelling.Statuses) : Status.Success;
            then = standIn.Object("then");
            if (!standIn.Has("chance") || standIn.Number("chance") < 0) return;
            if (Minstd.Draw(ref actor.Luck) < standIn.Number("chance")) result = Status.Success;
            else if (result == Status.Success) result = Status.Failure;
        }

        public override Status Tick(Call call)
        {
            var actor = (Actor)stage.Note("tick", call).Data;
            if (--ticksLeft > 0) return Status.Running;
            if (result == Status.Success) actor.Learn(then);
            return result;
        }

        public override void Halt(Call call) => stage.Note("halt", call);

        public override string Save()
        {
            stage.Consequences.Add(then);
            return new JsonWriter().Open('{').Key("left").Whole(ticksLeft).Key("result").Whole((int)result)
                .Key("then").Whole(stage.Consequences.Count - 1).Close('}').ToString();
        }

        public override void Restore(string saved)
        {
            JsonObject json = JsonReader.Read(saved);
            ticksLeft = (long)json.Number("left");
            result = (Status)(int)json.Number("result");
            then = stage.Consequences[(int)json.Number("then")];
        }
    }
}
