namespace Hebt.Conformance
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    /// <summary>One run of a plan.</summary>
    internal sealed class Run
    {
        private readonly JsonObject plan;
        private readonly JsonObject[] timeline;
        private readonly Bindings bindings = new Bindings();
        private readonly List<Actor> actors = new List<Actor>();
        private readonly Stage stage = new Stage();
        private AgentWorld world;
        private Action<Frame> watcher;
        private int moment;

        public Run(Bundle bundle, JsonObject plan)
        {
            this.plan = plan;
            timeline = plan.Objects("timeline");
            foreach (string name in bundle.Actions) bindings.Action(name, () => new Performance(stage));
            foreach (string name in bundle.Conditions) bindings.Condition(name, call => ((Actor)stage.Note("ask", call).Data).Holds(call));
            long seed = (long)plan.Number("seed"), luck = Minstd.Seeded(seed);
            world = new AgentWorld(bundle, bindings, seed);
            JsonObject[] agents = plan.Objects("agents");
            foreach (JsonObject given in agents)
            {
                luck = luck * 69621 % Minstd.Modulus;
                var actor = new Actor { Luck = (int)luck };
                actors.Add(actor);
                Cast(actor, world.NewAgent(given.Text("name"), given.Texts("stack")));
                // The changes that make an agent belong in its first frame.
                actor.Agent.Watch(frame => watcher(frame));
                foreach (JsonObject changes in given.Objects("changes")) actor.Apply(changes);
            }
            Command();
        }

        public bool Done => plan.Number("ticks") > 0 ? world.Ticks >= plan.Number("ticks") : !actors.Exists(actor => actor.Agent.Status == Status.Running);

        public void Watch(Action<Frame> newWatcher)
        {
            watcher = newWatcher;
            foreach (Actor actor in actors) actor.Agent.Watch(watcher);
        }

        /// <summary>Runs one tick, and describes all that the game saw of it.</summary>
        public string Step()
        {
            for (; moment < timeline.Length && timeline[moment].Number("tick") <= world.Ticks; moment++)
            {
                string name = timeline[moment].Text("agent");
                foreach (Actor actor in actors)
                {
                    if (name == "" || name == actor.Agent.Name) actor.Apply(timeline[moment].Object("changes"));
                }
            }
            world.Tick(plan.Number("dt"));
            foreach (Actor actor in actors) stage.NoteOutcome(actor.Agent);
            return stage.TakeNotes();
        }

        /// <summary>Goes on in a new world, with agents restored from the present ones.</summary>
        public void SaveAndRestore()
        {
            string clock = world.SaveClock();
            world = new AgentWorld(world.Bundle, bindings);
            world.RestoreClock(clock);
            foreach (Actor actor in actors) Cast(actor, world.RestoreAgent(actor.Agent.Save()));
            Command();
            Watch(watcher);
        }

        private static void Cast(Actor actor, Agent agent)
        {
            actor.Agent = agent;
            agent.Data = actor;
        }

        private void Command()
        {
            JsonObject[] agents = plan.Objects("agents");
            for (int i = 0; i < agents.Length; i++)
            {
                foreach (string name in agents[i].Texts("commands")) actors.Find(actor => actor.Agent.Name == name).Agent.SetCommander(actors[i].Agent);
            }
        }
    }
}
