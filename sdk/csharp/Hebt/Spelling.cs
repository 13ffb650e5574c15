namespace Hebt.Internal
{
    /// <summary>The words that files use for enums, and the quoting of names in messages.</summary>
    internal static class Spelling
    {
        public static readonly string[] Statuses = { "idle", "running", "success", "failure", "error" };
        public static readonly string[] States = { "neutral", "positive", "negative" };
        public static readonly string[] Sources = { "debugger", "game", "commander", "level", "preset" };
        public static readonly string[] Causes = { "none", "node", "restart", "stack", "error", "removed", "broadcast", "game" };
        public static readonly string[] Kinds =
        {
            "start", "result", "halt", "condition", "order", "action", "action_halt",
            "send", "release", "blackboard", "restart", "error",
        };

        public static string Quote(string text) => new JsonWriter().Text(text ?? "").ToString();

        public static string NodeName(string type, string label, string id) =>
            "node " + type + (label == "" ? "" : " " + Quote(label)) + (id == "" ? "" : " (id " + id + ")");
    }
}
