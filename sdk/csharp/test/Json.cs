using System.Linq;

/// <summary>Writes small bundles as text. An apostrophe stands for a quotation mark.</summary>
static class Json
{
    const string Library = @"
        'actions': [
            {'name': 'Do', 'params': [{'name': 'name', 'type': 'string'}, {'name': 'ticks', 'type': 'int', 'default': 0}]},
            {'name': 'Move', 'params': [
                {'name': 'to', 'type': 'string'},
                {'name': 'speed', 'type': 'float', 'default': 1.5},
                {'name': 'steps', 'type': 'int', 'default': -3},
                {'name': 'quietly', 'type': 'bool', 'default': false},
                {'name': 'gait', 'type': 'enum', 'values': ['walk', 'run'], 'default': 'run'}]}],
        'conditions': [{'name': 'Is', 'params': [{'name': 'name', 'type': 'string'}]}]";

    public static string Quoted(string text) => text.Replace('\'', '"');

    public static string BundleOf(params string[] trees) => BundleWithPresets("", trees);

    public static string BundleWithPresets(string presets, params string[] trees) => Quoted(
        "{'format': 'hebt-bundle', 'version': 1, " + Library + ", 'trees': [" + string.Join(", ", trees) + "], 'presets': [" + presets + "]}");

    public static string Tree(string name, string root) => "{'name': '" + name + "', 'root': " + root + "}";

    public static string HintTree(string name, string over, string root) => "{'name': '" + name + "', 'over': ['" + over + "'], 'root': " + root + "}";

    public static string Variant(string original, string tree) => Keyed("'variant_of': '" + original + "'", tree);

    public static string Node(string type, params string[] children) => With(type, "", children);

    public static string With(string type, string with, params string[] children) =>
        "{'type': '" + type + "', 'with': {" + with + "}, 'children': [" + string.Join(", ", children) + "]}";

    public static string When(string type, string condition, params string[] children) => Keyed("'condition': " + condition, Node(type, children));

    /// <summary>An action with its name as its id. It succeeds on the given tick, or never if that is 0.</summary>
    public static string Do(string name, int ticks = 0) => Keyed("'id': '" + name + "'", With("Do", "'name': '" + name + "', 'ticks': " + ticks));

    public static string Is(string name) => Keyed("'id': '" + name + "'", With("Is", "'name': '" + name + "'"));

    public static string Hold(string hint) => With("hold_hint", "'name': '" + hint + "'");

    public static string Branch(string hint, string node) => Keyed("'branch': '" + hint + "'", node);

    /// <summary>A selector of the endless actions a, b and c, under the hints A, B and C.</summary>
    public static string Choice() => Node("selector", new[] { "a", "b", "c" }.Select(name => Branch(name.ToUpperInvariant(), Do(name))).ToArray());

    static string Keyed(string entry, string node) => "{" + entry + ", " + node.Substring(1);
}
