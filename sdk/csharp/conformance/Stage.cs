namespace Hebt.Conformance
{
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>What a run's stand-ins share: notes of the runtime's calls, and the changes that saved actions name.</summary>
    internal sealed class Stage
    {
        public readonly List<JsonObject> Consequences = new List<JsonObject>();

        private JsonWriter notes = new JsonWriter();

        public Agent Note(string what, Call call)
        {
            notes.Open('[').Whole(call.Agent.Id).Text(what).Text(call.Name).Text(call.NodeId);
            for (int i = 0; i < call.Count; i++) notes.Value(call[i]);
            notes.Close(']');
            return call.Agent;
        }

        public void NoteOutcome(Agent agent) =>
            notes.Text(agent.Status.ToString()).Value(agent.Error?.ToString()).Whole(agent.Generator)
                .Items(agent.Blackboard(), entry => notes.Text(entry.Key).Value(entry.Value));

        public string TakeNotes()
        {
            string taken = notes.ToString();
            notes = new JsonWriter();
            return taken;
        }
    }
}
