namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;

    // Reads and checks nodes.
    internal sealed partial class Loader
    {
        private Size written; // of all that has been read

        private WrittenNode ReadNode(Tree tree, JsonObject json, bool inCondition, int depth)
        {
            WrittenNode d = Describe(tree, json);
            if (written.TooLarge) return d;
            if (depth > Limits.Depth)
            {
                TooDeep(d);
                return d;
            }
            JsonObject[] children = json.Objects("children");
            Check(d, json, inCondition, children.Length);
            if (json.Has("condition")) d.Condition = ReadNode(tree, json.Object("condition"), true, depth + 1);
            foreach (JsonObject source in children)
            {
                WrittenNode child = ReadNode(tree, source, inCondition, depth + 1);
                if (d.Selects) child.Branch = source.Text("branch");
                d.Children.Add(child);
            }
            return d;
        }

        private static WrittenNode Describe(Tree tree, JsonObject json)
        {
            json.Only("id", "type", "approximates", "label", "branch", "weight", "with", "condition", "children");
            JsonObject with = json.Object("with");
            return new WrittenNode
            {
                Tree = tree, Id = json.Text("id"), TypeName = json.Text("type"),
                Approximates = json.Text("approximates"), Label = json.Text("label"),
                Weight = json.Has("weight") ? json.Number("weight") : 1,
                With = Array.ConvertAll(with.Keys, key => new KeyValuePair<string, Value>(key, with.Value(key))),
            };
        }

        private void Check(WrittenNode d, JsonObject json, bool inCondition, int children)
        {
            if ((inCondition ? testTypes : nodeTypes).TryGetValue(d.TypeName, out d.Type))
            {
                d.Op = d.Type.Op;
                d.Parameters = d.Type.Parameters;
                CheckShape(d, children, json.Has("condition"));
                if (d.Type.Subject != null) ReadSubject(d);
                if (d.Op != Op.Subtree || d.Other != null) ReadArguments(d);
            }
            else
            {
                Fault(d, "there is no " + (inCondition ? "condition" : "node") + " of type " + Quote(d.TypeName));
            }
            written.Include(new Size { Nodes = 1, Arguments = d.Given.Length });
            if (written.TooLarge) TooLarge(d.Tree);
            if (d.Weight < 0) Fault(d, "its weight is " + Decimals.Format(d.Weight) + "; use a number that is 0 or more");
        }

        private void CheckShape(WrittenNode d, int children, bool hasCondition)
        {
            if (d.Type.Children == Need.None && children > 0) Fault(d, "it cannot have children");
            if (d.Type.Children == Need.One && children != 1) Fault(d, "it needs exactly one child, and has " + Decimals.Format(children));
            if (d.Type.Children == Need.Some && children == 0) Fault(d, "it needs at least one child");
            if (d.Type.Condition == Need.None && hasCondition) Fault(d, "it cannot have a condition");
            if (d.Type.Condition == Need.One && !hasCondition) Fault(d, "it needs a condition");
        }

        // Reads the parameters that are names, and so always literal.
        private void ReadSubject(WrittenNode d)
        {
            d.Name = d.Written(d.Type.Subject).Text;
            if (d.Name == "")
            {
                Fault(d, "its parameter " + Quote(d.Type.Subject) + " needs a text");
                return;
            }
            string other = d.Op == Op.Subtree ? d.Name : d.SendsHint ? d.Written("to").ToString() : "";
            if (other == "") return;
            d.Other = bundle.FindTree(other);
            if (d.Other == null) Fault(d, "there is no tree " + Quote(other));
            else if (d.Op == Op.Subtree) d.Parameters = d.Other.Parameters;
        }

        private void ReadArguments(WrittenNode d)
        {
            foreach (KeyValuePair<string, Value> entry in d.With)
            {
                bool isName = entry.Key == d.Type.Subject || entry.Key == "to" && d.SendsHint;
                if (!isName && Parameter.Find(d.Parameters, entry.Key) < 0) Fault(d, "it has no parameter " + Quote(entry.Key));
            }
            d.Given = new Value[d.Parameters.Length];
            for (int i = 0; i < d.Given.Length; i++) ReadArgument(d, i);
        }

        private void ReadArgument(WrittenNode d, int i)
        {
            Parameter p = d.Parameters[i];
            Value v = d.Written(p.Name);
            if (v.Text.Length > 1 && v.Text[0] == '$')
            {
                v = v.Text.Substring(1);
                if (v.Text[0] != '$')
                {
                    d.References = d.References ?? new string[d.Given.Length];
                    d.References[i] = v.Text;
                    return;
                }
            }
            if (v.IsNone && p.Default.IsNone && !p.Optional) Fault(d, "its parameter " + Quote(p.Name) + " must be given");
            else if (v.IsNone || p.Accepts(v) && v.IsFinite) d.Given[i] = d.Settle(i, v);
            else Fault(d, "its parameter " + Quote(p.Name) + " is " + Quote(v.ToString()) + ", and must be " + p.Wants);
        }
    }
}
