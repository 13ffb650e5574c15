namespace Hebt.Conformance
{
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>The game's side of one agent: what the scenario has said of its conditions and actions.</summary>
    internal sealed class Actor
    {
        public Agent Agent;
        /// <summary>Decides the stand-ins' chances, apart from the agent's own draws.</summary>
        public int Luck;

        private readonly List<JsonObject> conditions = new List<JsonObject>(), actions = new List<JsonObject>();

        public bool Holds(Call call) => Answer(conditions, call)?.Bool("value") ?? false;

        public JsonObject StandIn(Call call) => Answer(actions, call);

        /// <summary>Takes the changes that a stand-in's success may bring too.</summary>
        public void Learn(JsonObject changes)
        {
            conditions.AddRange(changes.Objects("conditions"));
            actions.AddRange(changes.Objects("actions"));
            foreach (JsonObject entry in changes.Objects("blackboard")) Agent.Set(entry.Text("key"), entry.Value("value"));
        }

        public void Apply(JsonObject changes)
        {
            Learn(changes);
            var exposed = new HashSet<string>(Agent.World.Bundle.Hints);
            foreach (JsonObject hint in changes.Objects("hints"))
            {
                if (exposed.Contains(hint.Text("name"))) Agent.SetHint(hint.Text("name"), (HintState)hint.Word("state", Spelling.States));
            }
            if (changes.Text("preset") != "") Agent.SetPreset(changes.Text("preset"));
            if (changes.Items("stack").Count > 0) Agent.SetStack(changes.Texts("stack"));
            else if (changes.Has("stack")) Agent.Clear();
        }

        // Of the answers that fit, the latest of those with the most arguments.
        private static JsonObject Answer(List<JsonObject> answers, Call call)
        {
            JsonObject best = null;
            foreach (JsonObject answer in answers)
            {
                if (Fits(answer, call) && (best == null || answer.Items("args").Count >= best.Items("args").Count)) best = answer;
            }
            return best;
        }

        private static bool Fits(JsonObject answer, Call call)
        {
            if (answer.Text("name") != call.Name) return false;
            Value[] args = answer.Values("args");
            for (int i = 0; i < args.Length; i++)
            {
                if (i >= call.Count || args[i] != call[i]) return false;
            }
            return true;
        }
    }
}
