namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    /// <summary>Checks a bundle's JSON, gathers its faults, and makes a <see cref="Bundle"/> of it.</summary>
    internal sealed partial class Loader
    {
        private const int Version = 1;
        // This keeps the message for a hopeless bundle readable.
        private const int MaxFaults = 100;

        private readonly Bundle bundle = new Bundle();
        private readonly Dictionary<string, NodeType> nodeTypes = NodeType.BuiltinNodes(), testTypes = NodeType.BuiltinTests();
        private readonly List<string> faults = new List<string>();

        public Bundle Load(JsonObject json)
        {
            CheckHead(json);
            json.Only("format", "version", "actions", "conditions", "trees", "presets");
            Declare(json.Objects("actions"), nodeTypes, Op.Action, "action", bundle.ActionNames, bundle.ActionParameters);
            Declare(json.Objects("conditions"), testTypes, Op.Condition, "condition", bundle.ConditionNames, bundle.ConditionParameters);
            ReadTrees(json.Objects("trees"));
            ReadPresets(json.Objects("presets"));
            if (faults.Count == 0) MeasureTrees();
            if (faults.Count > 0) throw new LoadException(string.Join("\n", faults));
            foreach (Tree tree in bundle.AllTrees) new Expander(bundle, tree).Expand();
            bundle.SortedKeys = Array.ConvertAll(Utf8Order.Sorted(bundle.KeyNumbers.Names), bundle.KeyNumbers.Find);
            return bundle;
        }

        private static string Quote(string text) => Spelling.Quote(text);

        private static void CheckHead(JsonObject json)
        {
            long version = json.Whole("version", int.MinValue, int.MaxValue);
            if (json.Text("format") != "hebt-bundle" || version < 1)
            {
                throw new LoadException("this is not a HeBT bundle; make one with hebt export --format json");
            }
            if (version > Version)
            {
                throw new LoadException("the bundle has version " + Decimals.Format(version) + ", and this runtime reads up to "
                    + Decimals.Format(Version) + "; update the runtime");
            }
        }

        private void Fault(string message)
        {
            if (faults.Count < MaxFaults) faults.Add(message);
        }

        private void Fault(Tree tree, string message) => Fault("tree " + Quote(tree.Name) + ": " + message);

        private void Fault(WrittenNode d, string message) =>
            Fault("tree " + Quote(d.Tree.Name) + ", " + Spelling.NodeName(d.TypeName, d.Label, d.Id) + ": " + message);

        private void Declare(
            JsonObject[] signatures, Dictionary<string, NodeType> types, Op op, string role, List<string> names, Dictionary<string, Parameter[]> declared)
        {
            foreach (JsonObject signature in signatures)
            {
                string name = signature.Only("name", "params").Text("name"), owner = role + " " + Quote(name);
                if (name == "" || types.ContainsKey(name)) Fault(owner + " needs a name of its own");
                else types[name] = new NodeType { Op = op, Role = role, Parameters = declared[name] = ReadParameters(signature, owner), Target = names.Count };
                names.Add(name);
            }
        }

        private Parameter[] ReadParameters(JsonObject json, string owner)
        {
            JsonObject[] declared = json.Objects("params");
            if (declared.Length > Limits.Parameters)
            {
                Fault(owner + ": it has " + Decimals.Format(declared.Length) + " parameters; at most " + Decimals.Format(Limits.Parameters) + " are allowed");
                return Array.Empty<Parameter>();
            }
            var parameters = new Parameter[declared.Length];
            for (int i = 0; i < declared.Length; i++)
            {
                JsonObject one = declared[i].Only("name", "type", "default", "values", "optional");
                int type = Array.IndexOf(Parameter.TypeWords, one.Text("type"));
                Parameter p = parameters[i] = new Parameter(
                    one.Text("name"), type < 0 ? ParameterType.Any : (ParameterType)type, one.Value("default"), one.Texts("values"));
                p.Optional = one.Bool("optional");
                if (p.Name == "") Fault(owner + ": one of its parameters has no name");
                else if (Parameter.Find(parameters, p.Name) != i) Fault(owner + ": it has two parameters named " + Quote(p.Name));
                else if (type < 0) Fault(owner + ": its parameter " + Quote(p.Name) + " has the unknown type " + Quote(one.Text("type")));
                else if (!p.Default.IsNone && !(p.Accepts(p.Default) && p.Default.IsFinite))
                {
                    Fault(owner + ": the default of its parameter " + Quote(p.Name) + " must be " + p.Wants);
                }
            }
            return parameters;
        }

        private void ReadTrees(JsonObject[] trees)
        {
            if (trees.Length > Limits.Trees)
            {
                throw new LoadException("the bundle has " + Decimals.Format(trees.Length) + " trees; at most " + Decimals.Format(Limits.Trees) + " are allowed");
            }
            foreach (JsonObject json in trees)
            {
                json.Only("name", "variant_of", "over", "stepwise", "params", "hints", "root");
                var tree = new Tree { Name = json.Text("name"), Index = bundle.AllTrees.Count, Stepwise = json.Bool("stepwise"), Listed = json.Texts("hints") };
                if (tree.Name == "" || bundle.FindTree(tree.Name) != null) Fault("tree " + Quote(tree.Name) + " needs a name of its own");
                tree.Parameters = ReadParameters(json, "tree " + Quote(tree.Name));
                if (Array.IndexOf(tree.Listed, "") >= 0) Fault(tree, "one of its hints has no name");
                bundle.TreesByName[tree.Name] = tree;
                bundle.AllTrees.Add(tree);
            }
            foreach (Tree tree in bundle.AllTrees)
            {
                JsonObject json = trees[tree.Index];
                ReadOriginal(tree, trees);
                foreach (string name in json.Texts("over"))
                {
                    Tree below = bundle.FindTree(name);
                    if (below != null && below != tree) tree.Over.Add(below);
                    else Fault(tree, "it is over " + Quote(name) + ", and there is no other tree of that name");
                }
                if (json.Has("root")) tree.Root = ReadNode(tree, json.Object("root"), false, 1);
                else Fault(tree, "it has no root; give it one");
            }
        }

        private void ReadOriginal(Tree tree, JsonObject[] trees)
        {
            string name = trees[tree.Index].Text("variant_of");
            if (name == "") return;
            Tree original = bundle.FindTree(name);
            if (original == null || original == tree) Fault(tree, "it is a variant of " + Quote(name) + ", and there is no other tree of that name");
            else if (trees[original.Index].Text("variant_of") != "") Fault(tree, "it is a variant of " + Quote(name) + ", which is a variant itself; name the original");
            else tree.VariantOf = original;
        }

        private void ReadPresets(JsonObject[] presets)
        {
            var seen = new HashSet<string> { "" };
            foreach (JsonObject json in presets)
            {
                var preset = new Preset { Name = json.Only("name", "stack", "hints").Text("name"), Stack = json.Texts("stack") };
                if (!seen.Add(preset.Name)) Fault("preset " + Quote(preset.Name) + " needs a name of its own");
                string fault = bundle.StackFault(preset.Stack);
                if (fault != null) Fault("preset " + Quote(preset.Name) + ": " + fault);
                JsonObject hints = json.Object("hints");
                foreach (string name in hints.Keys) preset.Hints[name] = (HintState)hints.Word(name, Spelling.States);
                bundle.AllPresets.Add(preset);
            }
        }
    }
}
