namespace Hebt.Internal
{
    using System.Collections.Generic;

    /// <summary>Writes the game's messages, but for frames.</summary>
    internal static class LinkNotices
    {
        public const string Closed = "the game has closed its link";

        // A refusal may quote the request, which can be megabytes long.
        private const int LongestError = 16 << 10;

        public static string Hello(string name) =>
            End(Begin("hello").Key("protocol").Whole(LinkLimits.Protocol).Optional("name", name).Key("runtime").Text("csharp"));

        public static string Library(Bindings bindings, Bundle bundle, Dictionary<string, string> files)
        {
            JsonWriter json = Begin("library");
            json.Optional("actions", Utf8Order.Sorted(bindings.Actions.Keys), name => Signature(json, name, bundle.ActionParameters));
            json.Optional("conditions", Utf8Order.Sorted(bindings.Conditions.Keys), name => Signature(json, name, bundle.ConditionParameters));
            if (files.Count == 0) return End(json);
            json.Key("files").Open('{');
            foreach (string name in Utf8Order.Sorted(files.Keys)) json.Key(name).Text(files[name] ?? "");
            return End(json.Close('}'));
        }

        public static string Trees(long revision, Bundle bundle) => End(Begin("trees").Key("revision").Whole(revision).Key("bundle").Raw(bundle.Source));

        public static string Agents(List<Agent> changed, List<int> gone)
        {
            JsonWriter json = Begin("agents");
            return End(json.Optional("changed", changed, agent => Describe(json, agent)).Optional("gone", gone, id => json.Whole(id)));
        }

        public static string State(long tick, bool paused, BreakpointHit hit)
        {
            JsonWriter json = Begin("state").Key("tick").Whole(tick).Optional("paused", paused);
            if (hit == null) return End(json);
            json.Key("hit").Open('{').Key("agent").Whole(hit.Agent).Key("tick").Whole(hit.Tick);
            return End(json.Key("breakpoint").Whole(hit.Breakpoint).Key("event").Whole(hit.Event).Close('}'));
        }

        public static string Gap(int agent, long from, long to) => End(Begin("gap").Key("agent").Whole(agent).Key("from").Whole(from).Key("to").Whole(to));

        public static string Reply(long id, string error) => End(Begin("reply").Key("id").Whole(id).Optional("error", Shortened(error)));

        public static string Bye(string reason) => End(Begin("bye").Optional("reason", Shortened(reason)));

        private static JsonWriter Begin(string type) => new JsonWriter().Open('{').Key("type").Text(type);

        private static string End(JsonWriter json) => json.Close('}').ToString();

        private static string Shortened(string text) => text?.Length > LongestError ? text.Substring(0, LongestError) + "..." : text;

        private static void Describe(JsonWriter json, Agent agent)
        {
            json.Open('{').Key("id").Whole(agent.Id).Key("name").Text(agent.Name).Key("stack").Items(agent.Levels, level => json.Text(level.Layout.Name));
            json.Key("status").Text(Spelling.Statuses[(int)agent.Status]);
            json.Optional("error", agent.Status == Status.Error ? Shortened(agent.Error?.ToString()) : null).Close('}');
        }

        private static void Signature(JsonWriter json, string name, Dictionary<string, Parameter[]> declared)
        {
            json.Open('{').Key("name").Text(name);
            Parameter[] parameters;
            if (declared.TryGetValue(name, out parameters)) json.Optional("params", parameters, p => Declare(json, p));
            json.Close('}');
        }

        private static void Declare(JsonWriter json, Parameter p)
        {
            json.Open('{').Key("name").Text(p.Name).Key("type").Text(Parameter.TypeWords[(int)p.Type]);
            if (!p.Default.IsNone) json.Key("default").Value(p.Default);
            json.Optional("values", p.Values, word => json.Text(word)).Optional("optional", p.Optional).Close('}');
        }
    }
}
