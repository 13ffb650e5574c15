namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;

    /// <summary>Tells one version of a tree from another by how it runs. Ids and labels do not count.</summary>
    internal static class Fingerprint
    {
        private const ulong Basis = 14695981039346656037, Prime = 1099511628211;

        public static string Of(Tree tree)
        {
            lock (tree) return tree.Fingerprint ?? (tree.Fingerprint = Spell(HashOf(tree)));
        }

        public static string OfText(string text) => Spell(Mix(Basis, text));

        private static string Spell(ulong hash) => hash.ToString("x16", CultureInfo.InvariantCulture);

        // FNV-1a.
        private static ulong Mix(ulong hash, string text)
        {
            foreach (char c in text) hash = unchecked((hash ^ c) * Prime);
            return hash;
        }

        private static ulong HashOf(Tree tree)
        {
            var json = new JsonWriter();
            json.Value(tree.Stepwise).Items(tree.Over, below => json.Text(below.Name)).Items(tree.Exposed, name => json.Text(name));
            ulong hash = Mix(Basis, Declare(json, tree.Parameters).ToString());
            var described = new Dictionary<WrittenNode, string>();
            foreach (Node n in tree.Nodes)
            {
                if (!described.ContainsKey(n.Written)) described[n.Written] = OfText(Describe(n.Written));
                hash = Mix(hash, described[n.Written]);
            }
            return hash;
        }

        private static JsonWriter Declare(JsonWriter json, Parameter[] parameters) =>
            json.Items(parameters, p => json.Text(p.Name).Whole((int)p.Type).Value(p.Default).Items(p.Values, word => json.Text(word)));

        private static string Describe(WrittenNode d)
        {
            var json = new JsonWriter();
            json.Text(d.TypeName).Text(d.Branch).Value(d.Weight).Text(d.Name).Value(d.Other?.Name).Value(d.Condition != null).Whole(d.Children.Count);
            Declare(json, d.Parameters).Items(d.Given, value => json.Value(value));
            return json.Items(d.References ?? Array.Empty<string>(), name => json.Value(name)).ToString();
        }
    }
}
