namespace Hebt.Internal
{
    using System;

    internal enum ParameterType : byte { Bool, Int, Float, String, Enum, Any }

    /// <summary>A parameter of a built-in, an action, a condition or a tree.</summary>
    internal sealed class Parameter
    {
        public static readonly string[] TypeWords = { "bool", "int", "float", "string", "enum", "any" };

        public readonly string Name;
        public readonly ParameterType Type;
        public readonly Value Default;
        public readonly string[] Values;
        public bool Optional;

        public Parameter(string name, ParameterType type, Value fallback = default(Value), params string[] values)
        {
            Name = name;
            Type = type;
            Default = fallback;
            Values = values;
        }

        public string Wants
        {
            get
            {
                switch (Type)
                {
                    case ParameterType.Bool: return "true or false";
                    case ParameterType.Int: return "a whole number";
                    case ParameterType.Float: return "a number";
                    case ParameterType.String: return "a text";
                    case ParameterType.Enum: return "one of " + string.Join(", ", Values);
                    default: return "a boolean, a number or a text";
                }
            }
        }

        public static int Find(Parameter[] parameters, string name)
        {
            for (int i = 0; i < parameters.Length; i++)
            {
                if (parameters[i].Name == name) return i;
            }
            return -1;
        }

        public bool Accepts(Value v)
        {
            switch (Type)
            {
                case ParameterType.Bool: return v.Kind == ValueKind.Bool;
                case ParameterType.Int: return v.Kind == ValueKind.Number && v.IsFinite && v.Number == Math.Floor(v.Number);
                case ParameterType.Float: return v.Kind == ValueKind.Number && v.IsFinite;
                case ParameterType.String: return v.Kind == ValueKind.Text;
                case ParameterType.Enum: return v.Kind == ValueKind.Text && IndexOf(v.Text) >= 0;
                default: return !v.IsNone;
            }
        }

        public int IndexOf(string word)
        {
            for (int i = 0; i < Values.Length; i++)
            {
                if (Values[i] == word) return i;
            }
            return -1;
        }
    }
}
