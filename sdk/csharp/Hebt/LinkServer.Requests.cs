namespace Hebt
{
    using System;
    using System.Collections.Generic;
    using Hebt.Internal;

    // Carries out requests. Each is checked in full before it changes anything.
    public sealed partial class LinkServer
    {
        private static void SetStacks(Dictionary<Agent, string[]> stacks)
        {
            foreach (KeyValuePair<Agent, string[]> entry in stacks)
            {
                if (!entry.Key.Removed) entry.Key.SetStack(entry.Value); // a halt may have removed it
            }
        }

        private static string[] Popped(Agent agent)
        {
            string[] stack = agent.Stack();
            if (stack.Length < 2) throw new HebtException("agent " + Spelling.Quote(agent.Name) + " has no hint tree to pop");
            Array.Resize(ref stack, stack.Length - 1);
            return stack;
        }

        private static void Watch(LinkClient client, List<Agent> agents, double rate)
        {
            if (agents.Count > LinkLimits.Watched) throw new HebtException("at most " + Decimals.Format(LinkLimits.Watched) + " agents can be watched at once; choose fewer");
            client.Watch(agents, rate == 0 ? LinkLimits.DefaultRate : Math.Max(1, Math.Min(rate, LinkLimits.MaxRate)));
        }

        private static void SetBreakpoints(LinkClient client, Breakpoint[] breakpoints)
        {
            if (breakpoints.Length > LinkLimits.Breakpoints) throw new HebtException("at most " + Decimals.Format(LinkLimits.Breakpoints) + " breakpoints are allowed; remove some");
            foreach (Breakpoint breakpoint in breakpoints) breakpoint.Check();
            client.Breakpoints = breakpoints;
        }

        private static void Set(List<Agent> agents, string key, Value value)
        {
            if (key == "") throw new HebtException("a blackboard key needs a name");
            foreach (Agent agent in agents) agent.Set(key, value);
        }

        private void Answer(LinkClient client, LinkRequest request)
        {
            string error = null;
            try
            {
                CarryOut(client, request);
            }
            catch (HebtException refusal)
            {
                error = refusal.Message;
            }
            // The halts that it brought about ran the game's code, which may have swapped or hit a breakpoint.
            NoticeSwap();
            NoticeTick();
            if (request.Id > 0) client.Reply(request.Id, error);
        }

        private void CarryOut(LinkClient client, LinkRequest request)
        {
            List<Agent> agents = Find(request.Agents);
            switch (request.Type)
            {
                case "ping": break;
                case "load": Load(request); break;
                case "push": Restack(agents, agent => new List<string>(agent.Stack()) { request.Tree }.ToArray()); break;
                case "pop": Restack(agents, Popped); break;
                case "clear": Restack(agents, agent => new[] { agent.Levels[0].Layout.Name }); break;
                case "hint": Hint(client, agents, request); break;
                case "set": Set(agents, request.Key, request.Value); break;
                case "force": Force(client, agents, request); break;
                case "watch": Watch(client, agents, request.Rate); break;
                case "breakpoints": SetBreakpoints(client, request.Breakpoints); break;
                case "pause": Pause(client); break;
                case "resume": Resume(); break;
                case "step": Step(client); break;
                default: throw new HebtException("the game does not know the request " + Spelling.Quote(request.Type) + "; update its runtime");
            }
        }

        // An id that is given twice counts once.
        private List<Agent> Find(long[] ids)
        {
            var agents = new List<Agent>();
            var seen = new HashSet<long>();
            foreach (long id in ids)
            {
                if (!seen.Add(id)) continue;
                Agent agent = world.FindAgent(id);
                if (agent == null) throw new HebtException("the game has no agent " + Decimals.Format(id) + "; it may have left");
                agents.Add(agent);
            }
            return agents;
        }

        private void Restack(List<Agent> agents, Func<Agent, string[]> change)
        {
            var stacks = new Dictionary<Agent, string[]>();
            foreach (Agent agent in agents)
            {
                string fault = world.Bundle.StackFault(stacks[agent] = change(agent));
                if (fault != null) throw new HebtException("agent " + Spelling.Quote(agent.Name) + ": " + fault);
            }
            SetStacks(stacks);
        }

        private void Hint(LinkClient client, List<Agent> agents, LinkRequest request)
        {
            int state = request.State == "" ? 0 : Array.IndexOf(Spelling.States, request.State);
            if (state < 0) throw new HebtException("a hint cannot be " + Spelling.Quote(request.State) + "; use neutral, positive or negative");
            if (world.Bundle.HintNumbers.Find(request.Name) < 0) throw new HebtException("no tree of the game exposes the hint " + Spelling.Quote(request.Name));
            foreach (Agent agent in agents) agent.SetHint(request.Name, (HintState)state, HintSource.Debugger);
            foreach (LinkClient other in clients) other.Overrides.DisownHint(request.Name, agents);
            if (!request.Keep && state != 0) client.Overrides.OwnHint(request.Name, agents);
        }

        private void Force(LinkClient client, List<Agent> agents, LinkRequest request)
        {
            bool action = request.Kind == "action";
            if (!action && request.Kind != "condition") throw new HebtException("only an action or a condition can be forced, and not " + Spelling.Quote(request.Kind));
            Status result = request.Result == "success" ? Status.Success : request.Result == "failure" ? Status.Failure : Status.Idle;
            if (result == Status.Idle && request.Result != "") throw new HebtException("a result cannot be forced to " + Spelling.Quote(request.Result) + "; use success or failure");
            Bindings bound = world.Code.Bindings;
            if (!(action ? bound.Actions.ContainsKey(request.Name) : bound.Conditions.ContainsKey(request.Name)))
            {
                throw new HebtException("the game has no " + request.Kind + " " + Spelling.Quote(request.Name));
            }
            if (request.Args.Length > Limits.Parameters) throw new HebtException("no call has more than " + Decimals.Format(Limits.Parameters) + " arguments");
            client.Overrides.Force(new ForcedCall { Op = action ? Op.Action : Op.Condition, Name = request.Name, Args = request.Args }, agents, result);
        }
    }
}
